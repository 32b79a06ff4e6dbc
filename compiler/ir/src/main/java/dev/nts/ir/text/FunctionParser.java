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
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Reads one function. Names may be used before they are defined, so it is built only at its end. */
final class FunctionParser {
    /** A value as the text has it; the name is empty if it has none. */
    private record ValueText(String name, Op op, Rep rep, List<String> operands, Origin origin) {}

    private record EdgeText(String target, List<String> arguments) {}

    private record BlockText(
            String name, List<ValueText> parameters, String handler, List<ValueText> instrs, List<EdgeText> edges) {}

    private final TextReader in;
    private final List<BlockText> blocks = new ArrayList<>();
    private final List<Rep> locals = new ArrayList<>();
    private final Map<String, Instr> valuesByName = new HashMap<>();
    private final Map<String, Block> blocksByName = new HashMap<>();
    private Origin lastOrigin = Origin.GENERATED;
    private Rep unnamedRep = Rep.NONE;

    FunctionParser(TextReader in) {
        this.in = in;
    }

    IrFunction parse() {
        if (!in.takeWord("fn")) throw in.error("expected fn");
        if (in.takeWord("hir")) unnamedRep = Rep.VALUE;
        String name = in.name();
        Origin origin = origin();
        List<ValueText> parameters = parameters();
        Rep result = in.take(':') ? EnumWords.REPS.read(in) : unnamedRep;
        IrFunction function = new IrFunction(header(name, origin), result);
        function.locals().addAll(locals);
        in.nextLine();
        label(in.word(), parameters);
        while (in.nextLine() && in.peek() != '}') line();
        in.expect('}');
        build(function);
        return function;
    }

    private Header header(String name, Origin origin) {
        Header.Kind kind = in.takeWord("kind") ? EnumWords.KINDS.read(in) : Header.Kind.METHOD;
        String displayName = in.takeWord("named") ? in.quoted() : "";
        int length = in.takeWord("length") ? in.integer() : 0;
        Set<Header.Trait> traits = EnumSet.noneOf(Header.Trait.class);
        if (in.takeWord("traits")) words(EnumWords.TRAITS, traits);
        List<Type> parameters = in.takeWord("takes") ? in.types() : List.of();
        Type result = in.takeWord("gives") ? in.type() : Type.ANY;
        String parentClass = in.takeWord("extends") ? in.name() : "";
        Header.Source source = in.takeWord("source") ? new Header.Source(in.name(), in.integer(), in.integer()) : null;
        if (in.takeWord("locals")) words(EnumWords.REPS, locals);
        in.expect('{');
        return new Header(name, displayName, length, kind, traits, parameters, result, parentClass, origin, source);
    }

    private <E extends Enum<E>> void words(EnumWords<E> words, Collection<E> into) {
        in.expect('(');
        while (in.moreUntil(')')) into.add(words.read(in));
    }

    private List<ValueText> parameters() {
        List<ValueText> parameters = new ArrayList<>();
        in.expect('(');
        while (in.moreUntil(')')) {
            String name = in.word();
            Rep rep = in.take(':') ? EnumWords.REPS.read(in) : Rep.VALUE;
            parameters.add(new ValueText(name, new Op.Parameter(), rep, List.of(), origin()));
        }
        return parameters;
    }

    private void line() {
        String first = in.word();
        if (in.peek() == '(') {
            label(first, parameters());
        } else if (in.take('=')) {
            instr(first, Rep.VALUE, in.word());
        } else if (!in.take(':')) {
            instr("", unnamedRep, first);
        } else if (in.atEndOfLine() || in.atWord("catch")) {
            startBlock(first, List.of());
        } else {
            Rep rep = EnumWords.REPS.read(in);
            in.expect('=');
            instr(first, rep, in.word());
        }
        if (!in.atEndOfLine()) throw in.error("expected the end of the line");
    }

    private void label(String name, List<ValueText> parameters) {
        in.expect(':');
        startBlock(name, parameters);
    }

    private void startBlock(String name, List<ValueText> parameters) {
        String handler = in.takeWord("catch") ? in.word() : "";
        blocks.add(new BlockText(name, parameters, handler, new ArrayList<>(), new ArrayList<>(2)));
    }

    private void instr(String name, Rep rep, String opWord) {
        Op op = OpText.parse(in, opWord);
        List<String> operands = new ArrayList<>(3);
        if (op instanceof Op.Branch) operands.add(in.word());
        while (moreOnLine()) {
            if (op instanceof Op.Jump || op instanceof Op.Branch)
                blocks.getLast().edges().add(edge());
            else operands.add(in.word());
        }
        blocks.getLast().instrs().add(new ValueText(name, op, rep, operands, origin()));
    }

    private boolean moreOnLine() {
        in.take(',');
        return !in.atEndOfLine() && in.peek() != '@';
    }

    private EdgeText edge() {
        EdgeText edge = new EdgeText(in.word(), new ArrayList<>());
        if (in.take('(')) {
            while (in.moreUntil(')')) edge.arguments().add(in.word());
        }
        return edge;
    }

    private Origin origin() {
        if (in.take('@')) lastOrigin = frames(lastOrigin.file());
        return lastOrigin;
    }

    private Origin frames(String impliedFile) {
        String file = impliedFile;
        if (in.peek() == '"') {
            file = in.quoted();
            in.expect(':');
        }
        int line = in.integer();
        in.expect(':');
        return new Origin(file, line, in.integer(), in.take('<') ? frames(file) : null);
    }

    private void build(IrFunction function) {
        List<String> blockNames = new ArrayList<>();
        List<ValueText> values = new ArrayList<>();
        for (BlockText block : blocks) {
            blockNames.add(block.name());
            values.addAll(block.parameters());
            values.addAll(block.instrs());
        }
        for (int index : inIdOrder(blockNames, 'b')) {
            Block block = function.newBlock();
            if (index >= 0) define(blocksByName, blockNames.get(index), block);
        }
        function.blocks().clear();
        Iterator<Instr> instrs = makeValues(function, values).iterator();
        for (BlockText block : blocks) function.blocks().add(fill(block, instrs));
    }

    private List<Instr> makeValues(IrFunction function, List<ValueText> values) {
        List<String> names = new ArrayList<>(values.size());
        for (ValueText value : values) names.add(value.name());
        Instr[] made = new Instr[values.size()];
        for (int index : inIdOrder(names, 'v')) {
            ValueText value = values.get(Math.max(index, 0));
            Instr instr = function.newInstr(value.op(), value.rep(), List.of(), value.origin());
            if (index < 0) continue;
            made[index] = instr;
            if (!value.name().isEmpty()) define(valuesByName, value.name(), instr);
        }
        return Arrays.asList(made);
    }

    /** For each id, the index of the name that gets it, or -1. Names that ask for no id fill the gaps. */
    private int[] inIdOrder(List<String> names, char prefix) {
        int[] ids = new int[names.size()];
        int count = ids.length;
        for (int i = 0; i < ids.length; i++) {
            ids[i] = idIn(names.get(i), prefix);
            count = Math.max(count, ids[i] + 1);
        }
        int[] owners = new int[count];
        Arrays.fill(owners, -1);
        for (int i = 0; i < ids.length; i++) {
            if (ids[i] < 0) continue;
            if (owners[ids[i]] >= 0) throw in.error(names.get(i) + " is defined twice");
            owners[ids[i]] = i;
        }
        int gap = 0;
        for (int i = 0; i < ids.length; i++) {
            if (ids[i] >= 0) continue;
            while (owners[gap] >= 0) gap++;
            owners[gap] = i;
        }
        return owners;
    }

    private static int idIn(String name, char prefix) {
        if (name.length() < 2 || name.charAt(0) != prefix) return -1;
        int id = 0;
        for (int i = 1; i < name.length(); i++) {
            if (name.charAt(i) < '0' || name.charAt(i) > '9') return -1;
            id = id * 10 + name.charAt(i) - '0';
        }
        return id;
    }

    private Block fill(BlockText text, Iterator<Instr> instrs) {
        Block block = find(blocksByName, text.name());
        for (int i = 0; i < text.parameters().size(); i++) block.parameters().add(instrs.next());
        for (ValueText value : text.instrs()) {
            Instr instr = instrs.next();
            if (!value.operands().isEmpty()) instr.become(value.op(), values(value.operands()));
            block.instrs().add(instr);
        }
        for (EdgeText edge : text.edges()) {
            block.edges().add(new Edge(find(blocksByName, edge.target()), values(edge.arguments())));
        }
        if (!text.handler().isEmpty()) block.setHandler(find(blocksByName, text.handler()));
        return block;
    }

    private List<Instr> values(List<String> names) {
        List<Instr> values = new ArrayList<>(names.size());
        for (String name : names) values.add(find(valuesByName, name));
        return values;
    }

    private <T> void define(Map<String, T> known, String name, T thing) {
        if (known.put(name, thing) != null) throw in.error(name + " is defined twice");
    }

    private <T> T find(Map<String, T> known, String name) {
        T found = known.get(name);
        if (found == null) throw in.error(name + " is not defined in this function");
        return found;
    }
}
