package dev.nts.backend.jvm;

import dev.nts.ir.Constant;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.lang.constant.ClassDesc;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.stream.Collectors;

/**
 * What everything is called in class files. The prebuilt library's table is stored with it, and a program that links
 * the library adds to that table.
 */
public final class SymbolTable {
    private static final int LONGEST_NAME = 100;
    private static final String SEPARATOR = "\t";

    /** A static method or field. */
    record Member(ClassDesc owner, String name) {}

    private final String packageName;
    private final Map<String, Member> functions = new LinkedHashMap<>();
    private final Map<String, Member> globals = new LinkedHashMap<>();
    private final Map<String, ClassDesc> structs = new LinkedHashMap<>();

    /** The place of each static object and each function's address in the table of objects. */
    private final Map<String, Integer> objects = new LinkedHashMap<>();

    /** In lower case, since some file systems would take two names for one. */
    private final Set<String> classNames = new HashSet<>();

    public SymbolTable(String packageName) {
        this.packageName = packageName;
    }

    /** A class of which every program has one, and which the library may name too. */
    ClassDesc fixedClass(String name) {
        return ClassDesc.of(packageName, name);
    }

    ClassDesc state() {
        return fixedClass("State");
    }

    ClassDesc newClass(String folder, String hint) {
        String name = identifier(hint);
        for (int n = 2; !classNames.add((folder + "." + name).toLowerCase(Locale.ROOT)); n++)
            name = identifier(hint) + "_" + n;
        return ClassDesc.of(packageName + "." + folder, name);
    }

    /** DEX allows fewer characters than the JVM does. */
    static String identifier(String text) {
        StringBuilder name = new StringBuilder();
        for (int i = Math.max(0, text.length() - LONGEST_NAME); i < text.length(); i++) {
            char c = text.charAt(i);
            name.append(c < 0x80 && Character.isLetterOrDigit(c) ? c : c == '#' ? '$' : '_');
        }
        return name.isEmpty() ? "_" : name.toString();
    }

    Map<String, Member> functions() {
        return functions;
    }

    Map<String, Member> globals() {
        return globals;
    }

    Map<String, ClassDesc> structs() {
        return structs;
    }

    Member function(String name) {
        return Objects.requireNonNull(functions.get(name), name);
    }

    Member global(String name) {
        return Objects.requireNonNull(globals.get(name), name);
    }

    ClassDesc struct(String name) {
        return Objects.requireNonNull(structs.get(name), name);
    }

    /** Whether it had no place yet. */
    boolean place(Constant reference) {
        return objects.putIfAbsent(key(reference), objects.size()) == null;
    }

    int placeOf(Constant reference) {
        return Objects.requireNonNull(objects.get(key(reference)), reference::toString);
    }

    int objectCount() {
        return objects.size();
    }

    private static String key(Constant reference) {
        return reference instanceof Constant.CodeRef(String function)
                ? "&" + function
                : "=" + ((Constant.DataRef) reference).name();
    }

    public byte[] write() throws IOException {
        var bytes = new ByteArrayOutputStream();
        try (var out = new DataOutputStream(bytes)) {
            out.writeUTF(packageName);
            writeAll(out, functions, SymbolTable::spell);
            writeAll(out, globals, SymbolTable::spell);
            writeAll(out, structs, ClassDesc::descriptorString);
            writeAll(out, objects, _ -> "");
            writeAll(
                    out,
                    classNames.stream()
                            .sorted()
                            .collect(Collectors.toMap(name -> name, _ -> "", (a, _) -> a, LinkedHashMap::new)),
                    text -> text);
        }
        return bytes.toByteArray();
    }

    public static SymbolTable read(byte[] bytes) throws IOException {
        var in = new DataInputStream(new ByteArrayInputStream(bytes));
        var table = new SymbolTable(in.readUTF());
        readAll(in, (name, member) -> table.functions.put(name, parse(member)));
        readAll(in, (name, member) -> table.globals.put(name, parse(member)));
        readAll(in, (name, type) -> table.structs.put(name, ClassDesc.ofDescriptor(type)));
        readAll(in, (name, _) -> table.objects.put(name, table.objects.size()));
        readAll(in, (name, _) -> table.classNames.add(name));
        return table;
    }

    private static <T> void writeAll(DataOutputStream out, Map<String, T> map, Function<T, String> spelling)
            throws IOException {
        out.writeInt(map.size());
        for (Map.Entry<String, T> entry : map.entrySet()) {
            out.writeUTF(entry.getKey());
            out.writeUTF(spelling.apply(entry.getValue()));
        }
    }

    private static void readAll(DataInputStream in, BiConsumer<String, String> entry) throws IOException {
        for (int left = in.readInt(); left > 0; left--) entry.accept(in.readUTF(), in.readUTF());
    }

    private static String spell(Member member) {
        return member.owner().descriptorString() + SEPARATOR + member.name();
    }

    private static Member parse(String member) {
        int at = member.indexOf(SEPARATOR);
        return new Member(ClassDesc.ofDescriptor(member.substring(0, at)), member.substring(at + 1));
    }
}
