package dev.nts.bind.c;

import com.google.gson.stream.JsonReader;
import com.google.gson.stream.JsonToken;
import java.io.IOException;
import java.io.Reader;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Reads clang's JSON as a stream, since a location names its file only if the one before it had another. */
final class AstReader {
    /** Above what clang's own limit on brackets lets a header reach, but for a chain of thousands of operators. */
    private static final int DEEPEST = 20_000;

    private final JsonReader json;
    private String file = "";
    private int offset;

    private AstReader(Reader text) {
        json = new JsonReader(text);
        json.setNestingLimit(DEEPEST);
    }

    static AstNode read(Reader text) throws IOException {
        return new AstReader(text).node();
    }

    private AstNode node() throws IOException {
        Map<String, String> attributes = new HashMap<>();
        List<AstNode> inner = new ArrayList<>();
        String ownFile = "";
        List<Integer> range = new ArrayList<>();
        json.beginObject();
        while (json.hasNext()) {
            String name = json.nextName();
            switch (name) {
                case "inner" -> readNodes(inner);
                case "loc" -> ownFile = location();
                case "range" -> readRange(range);
                default -> readAttribute(name, attributes);
            }
        }
        json.endObject();
        boolean hasRange = range.size() == 2;
        return new AstNode(attributes, inner, ownFile, hasRange ? range.getFirst() : 0, hasRange ? range.getLast() : 0);
    }

    /** The bodies of functions are dropped. */
    private void readNodes(List<AstNode> nodes) throws IOException {
        json.beginArray();
        while (json.hasNext()) {
            AstNode node = node();
            if (!node.is("CompoundStmt")) nodes.add(node);
        }
        json.endArray();
    }

    private void readRange(List<Integer> range) throws IOException {
        json.beginObject();
        while (json.hasNext()) {
            var _ = json.nextName();
            location();
            range.add(offset);
        }
        json.endObject();
    }

    /** Inside a macro, the place of the expansion comes last. */
    private String location() throws IOException {
        json.beginObject();
        while (json.hasNext()) {
            switch (json.nextName()) {
                case "file" -> file = json.nextString();
                case "offset" -> offset = json.nextInt();
                case "spellingLoc", "expansionLoc" -> location();
                default -> json.skipValue();
            }
        }
        json.endObject();
        return file;
    }

    private void readAttribute(String name, Map<String, String> attributes) throws IOException {
        JsonToken token = json.peek();
        if (token == JsonToken.BEGIN_OBJECT) {
            json.beginObject();
            while (json.hasNext()) readAttribute(name + "." + json.nextName(), attributes);
            json.endObject();
        } else if (name.equals("array_filler")) {
            readNodes(new ArrayList<>());
        } else if (token == JsonToken.BOOLEAN) {
            attributes.put(name, Boolean.toString(json.nextBoolean()));
        } else if (token == JsonToken.STRING || token == JsonToken.NUMBER) {
            attributes.put(name, json.nextString());
        } else {
            json.skipValue();
        }
    }
}
