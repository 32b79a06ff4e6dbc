package dev.nts.ir.text;

import dev.nts.ir.Block;
import dev.nts.ir.Edge;
import dev.nts.ir.Header;
import dev.nts.ir.Instr;
import dev.nts.ir.IrFunction;
import dev.nts.ir.Op;
import dev.nts.ir.Origin;
import dev.nts.ir.Rep;
import dev.nts.ir.Type;
import java.util.BitSet;
import java.util.List;
import java.util.TreeSet;

/** Writes one function. */
final class FunctionPrinter {
    private final TextPrinter out;
    private final IrFunction function;
    private final BitSet used = new BitSet();
    private final boolean isHir;
    private Origin lastOrigin;

    FunctionPrinter(TextPrinter out, IrFunction function) {
        this.out = out;
        this.function = function;
        lastOrigin = function.header().origin();
        isHir = function.entry().isTerminated() && function.entry().terminator().rep() == Rep.VALUE;
        for (Block block : function.blocks()) {
            for (Instr instr : block.instrs()) markUsed(instr.operands());
            for (Edge edge : block.edges()) markUsed(edge.arguments());
        }
    }

    private void markUsed(List<Instr> values) {
        for (Instr value : values) used.set(value.id());
    }

    void print() {
        out.add(isHir ? "fn hir " : "fn ").name(function.name());
        parameters(function.entry());
        out.add(": ").word(function.result());
        header(function.header());
        if (!function.locals().isEmpty())
            out.add(" locals(").list(function.locals(), out::word).add(")");
        out.add(" {\n");
        function.blocks().forEach(this::block);
        out.add("}\n");
    }

    private void header(Header header) {
        if (header.kind() != Header.Kind.METHOD) out.add(" kind ").word(header.kind());
        if (!header.displayName().isEmpty()) out.add(" named ").quoted(header.displayName());
        if (header.length() != 0) out.add(" length ").add(header.length());
        if (!header.traits().isEmpty())
            out.add(" traits(").list(new TreeSet<>(header.traits()), out::word).add(")");
        if (!header.parameters().isEmpty())
            out.add(" takes(").list(header.parameters(), out::type).add(")");
        if (!header.result().equals(Type.ANY)) out.add(" gives ").type(header.result());
        if (!header.parentClass().isEmpty()) out.add(" extends ").name(header.parentClass());
        if (header.source() instanceof Header.Source(String global, int start, int end)) {
            out.add(" source ").name(global).add(" ").add(start).add(" ").add(end);
        }
    }

    private void parameters(Block block) {
        boolean isEntry = block.id() == function.entry().id();
        if (isEntry && !lastOrigin.equals(Origin.GENERATED)) frames(lastOrigin, "");
        out.add("(").list(block.parameters(), parameter -> {
            definition(parameter);
            origin(parameter.origin());
        });
        out.add(")");
    }

    private void block(Block block) {
        out.add("b").add(block.id());
        if (block.id() != function.entry().id() && !block.parameters().isEmpty()) parameters(block);
        out.add(":");
        Block handler = block.handler();
        if (handler != null) out.add(" catch b").add(handler.id());
        out.add("\n");
        for (Instr instr : block.instrs()) instr(instr, block);
    }

    private void instr(Instr instr, Block block) {
        out.add("  ");
        if (needsName(instr)) {
            definition(instr);
            out.add(" = ");
        }
        OpText.print(out, instr.op());
        if (!instr.operands().isEmpty()) out.add(" ").list(instr.operands(), this::value);
        if (instr.op() instanceof Op.Terminator && !block.edges().isEmpty()) {
            out.add(instr.operands().isEmpty() ? " " : ", ").list(block.edges(), this::edge);
        }
        origin(instr.origin());
        out.add("\n");
    }

    private boolean needsName(Instr instr) {
        if (used.get(instr.id())) return true;
        if (!isHir) return instr.rep() != Rep.NONE;
        return instr.rep() != Rep.VALUE || instr.op().givesValue();
    }

    private void edge(Edge edge) {
        out.add("b").add(edge.target().id());
        if (!edge.arguments().isEmpty())
            out.add("(").list(edge.arguments(), this::value).add(")");
    }

    private void value(Instr value) {
        out.add("v").add(value.id());
    }

    private void definition(Instr value) {
        value(value);
        if (value.rep() != Rep.VALUE) out.add(": ").word(value.rep());
    }

    private void origin(Origin origin) {
        if (!origin.equals(lastOrigin)) frames(origin, lastOrigin.file());
        lastOrigin = origin;
    }

    private void frames(Origin origin, String impliedFile) {
        String separator = " @";
        String file = impliedFile;
        for (Origin frame = origin; frame != null; frame = frame.inlinedAt()) {
            out.add(separator);
            if (!frame.file().equals(file)) out.quoted(frame.file()).add(":");
            out.add(frame.line()).add(":").add(frame.column());
            file = frame.file();
            separator = " < ";
        }
    }
}
