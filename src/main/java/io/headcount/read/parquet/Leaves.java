package io.headcount.read.parquet;

import io.headcount.rules.text.Text;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import org.apache.parquet.column.ColumnDescriptor;
import org.apache.parquet.format.ConvertedType;
import org.apache.parquet.format.FieldRepetitionType;
import org.apache.parquet.format.SchemaElement;
import org.apache.parquet.format.Type;
import org.apache.parquet.schema.PrimitiveType;
import org.apache.parquet.schema.PrimitiveType.PrimitiveTypeName;
import org.apache.parquet.schema.Type.Repetition;

/** Flattens a schema into columns named like dept.name, without the inner levels of lists. */
final class Leaves {

  private static final int DEEPEST = 200;

  /** What a group's children inherit. {@code isWrapper} says that their own names mean nothing. */
  private record Parent(
      String name, boolean isWrapper, int repetition, int definition, int depth) {}

  private final Iterator<SchemaElement> elements;
  private final List<Leaf> leaves = new ArrayList<>();

  private Leaves(List<SchemaElement> schema) {
    this.elements = schema.iterator();
  }

  /** Throws unless the schema is one tree, stored depth first. */
  static List<Leaf> of(List<SchemaElement> schema) {
    Leaves walk = new Leaves(schema);
    walk.addChildren(walk.elements.next(), new Parent("", false, 0, 0, 0));
    if (walk.elements.hasNext()) {
      throw new IllegalArgumentException("the schema has fields outside its root");
    }
    return List.copyOf(walk.leaves);
  }

  private void addChildren(SchemaElement group, Parent parent) {
    if (parent.depth() > DEEPEST) {
      throw new IllegalArgumentException("the schema is nested too deeply");
    }
    for (int child = 0; child < group.getNum_children(); child++) {
      add(elements.next(), parent);
    }
  }

  private void add(SchemaElement element, Parent parent) {
    String prefix = parent.depth() == 0 ? "" : parent.name() + ".";
    String name = parent.isWrapper() ? parent.name() : prefix + Text.trim(element.getName());
    boolean repeated = element.getRepetition_type() == FieldRepetitionType.REPEATED;
    boolean required = element.getRepetition_type() == FieldRepetitionType.REQUIRED;
    int repetition = parent.repetition() + (repeated ? 1 : 0);
    int definition = parent.definition() + (required ? 0 : 1);
    if (element.getNum_children() > 0 || !element.isSetType()) {
      boolean isWrapper =
          isCollection(element)
              || (parent.isWrapper() && repeated && element.getNum_children() == 1);
      addChildren(element, new Parent(name, isWrapper, repetition, definition, parent.depth() + 1));
      return;
    }
    PrimitiveTypeName stored =
        element.getType() == Type.BYTE_ARRAY
            ? PrimitiveTypeName.BINARY
            : PrimitiveTypeName.valueOf(element.getType().name());
    PrimitiveType type =
        new PrimitiveType(Repetition.OPTIONAL, stored, element.getType_length(), name);
    String[] path = {name};
    leaves.add(new Leaf(name, element, new ColumnDescriptor(path, type, repetition, definition)));
  }

  private static boolean isCollection(SchemaElement group) {
    return group.getConverted_type() == ConvertedType.LIST
        || group.getConverted_type() == ConvertedType.MAP
        || (group.isSetLogicalType()
            && (group.getLogicalType().isSetLIST() || group.getLogicalType().isSetMAP()));
  }
}
