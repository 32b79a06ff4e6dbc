package dev.nts.backend.jvm;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.nts.ir.IrFunction;
import dev.nts.ir.Origin;
import java.lang.classfile.ClassBuilder;
import java.lang.classfile.attribute.SourceDebugExtensionAttribute;
import java.lang.classfile.attribute.SourceFileAttribute;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * Numbers the lines of one class. Those of its own file keep their numbers, so a plain stack trace is right. Code that
 * was inlined from another of the program's files gets numbers past them, which the class's SMAP (JSR 45) explains.
 */
final class SourceLines {
    private static final int LARGEST = 0xffff;

    private record Line(String file, int number) {}

    private final String file;
    private final Map<Line, Integer> inlined = new LinkedHashMap<>();
    private int lastOwn = 1;

    SourceLines(String file, List<IrFunction> functions) {
        this.file = file;
        for (IrFunction function : functions)
            function.forEachInstr(instr -> lastOwn = Math.max(lastOwn, ownLine(instr.origin())));
    }

    /** Zero if it has none. */
    int of(Origin origin) {
        Origin frame = origin.userFrame();
        if (frame == null || frame.file().equals(file) || lastOwn + inlined.size() >= LARGEST) return ownLine(origin);
        return inlined.computeIfAbsent(new Line(frame.file(), frame.line()), _ -> lastOwn + inlined.size() + 1);
    }

    private int ownLine(Origin origin) {
        for (Origin frame = origin; frame != null; frame = frame.inlinedAt()) {
            if (frame.file().equals(file)) return frame.line() <= LARGEST ? frame.line() : 0;
        }
        return 0;
    }

    void describe(ClassBuilder owner) {
        owner.with(SourceFileAttribute.of(baseName(file)));
        List<String> files = Stream.concat(
                        Stream.of(file), inlined.keySet().stream().map(Line::file))
                .distinct()
                .toList();
        StringBuilder map = new StringBuilder("SMAP\n" + baseName(file) + "\nTypeScript\n*S TypeScript\n*F\n");
        for (int i = 0; i < files.size(); i++) {
            map.append("+ %d %s\n%s\n".formatted(i + 1, baseName(files.get(i)), oneLine(files.get(i))));
        }
        map.append("*L\n1#1,").append(lastOwn).append(":1\n");
        inlined.forEach((line, number) ->
                map.append("%d#%d:%d\n".formatted(line.number(), files.indexOf(line.file()) + 1, number)));
        owner.with(
                SourceDebugExtensionAttribute.of(map.append("*E\n").toString().getBytes(UTF_8)));
    }

    private static String baseName(String path) {
        return oneLine(path.substring(path.lastIndexOf('/') + 1));
    }

    private static String oneLine(String text) {
        return text.replace('\n', ' ').replace('\r', ' ');
    }
}
