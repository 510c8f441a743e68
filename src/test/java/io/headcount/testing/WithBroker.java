package io.headcount.testing;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;

/** Gives a test class a Kafka broker of its own. */
@Tag("external")
public abstract class WithBroker extends InFolder {
  protected static TestBroker broker;
  protected static KafkaProducer<String, String> producer;

  @BeforeAll
  protected static void startBroker(@TempDir Path home) throws IOException {
    broker = new TestBroker(home);
    producer = broker.producer(Map.of());
  }

  @AfterAll
  protected static void stopBroker() {
    producer.close();
    broker.close();
  }
}
