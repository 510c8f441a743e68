package io.headcount.pack;

import org.apache.flink.api.common.typeinfo.TypeInformation;
import org.apache.flink.api.common.typeinfo.Types;

/** Roster rows whose ids fall in one shard, so that a shard holds whole people. */
public record ShardBlock(int shard, byte[] rows) {

  public static final TypeInformation<ShardBlock> TYPE = Types.POJO(ShardBlock.class);
}
