package dev.nts.snapshot;

import static dev.nts.snapshot.Role.ARGUMENTS;
import static dev.nts.snapshot.Role.ARGUMENT_EXPRESSION;
import static dev.nts.snapshot.Role.ATTRIBUTES;
import static dev.nts.snapshot.Role.BODY;
import static dev.nts.snapshot.Role.CHILDREN;
import static dev.nts.snapshot.Role.CLAUSES;
import static dev.nts.snapshot.Role.CONDITION;
import static dev.nts.snapshot.Role.CONSTRAINT;
import static dev.nts.snapshot.Role.DECLARATIONS;
import static dev.nts.snapshot.Role.DECLARATION_LIST;
import static dev.nts.snapshot.Role.DECORATORS;
import static dev.nts.snapshot.Role.DEFAULT_TYPE;
import static dev.nts.snapshot.Role.ELEMENTS;
import static dev.nts.snapshot.Role.ELEMENT_TYPE;
import static dev.nts.snapshot.Role.ELSE_STATEMENT;
import static dev.nts.snapshot.Role.EXPORT_CLAUSE;
import static dev.nts.snapshot.Role.EXPRESSION;
import static dev.nts.snapshot.Role.FALSE_TYPE;
import static dev.nts.snapshot.Role.FINALLY_BLOCK;
import static dev.nts.snapshot.Role.HEAD;
import static dev.nts.snapshot.Role.HERITAGE_CLAUSES;
import static dev.nts.snapshot.Role.INCREMENTOR;
import static dev.nts.snapshot.Role.INITIALIZER;
import static dev.nts.snapshot.Role.LABEL;
import static dev.nts.snapshot.Role.LEFT;
import static dev.nts.snapshot.Role.LITERAL;
import static dev.nts.snapshot.Role.MEMBERS;
import static dev.nts.snapshot.Role.METADATA;
import static dev.nts.snapshot.Role.MODULE_REFERENCE;
import static dev.nts.snapshot.Role.MODULE_SPECIFIER;
import static dev.nts.snapshot.Role.NAME;
import static dev.nts.snapshot.Role.NAMED_BINDINGS;
import static dev.nts.snapshot.Role.NAMESPACE;
import static dev.nts.snapshot.Role.OBJECT_ASSIGNMENT_INITIALIZER;
import static dev.nts.snapshot.Role.OPENING_ELEMENT;
import static dev.nts.snapshot.Role.OPERAND;
import static dev.nts.snapshot.Role.PARAMETERS;
import static dev.nts.snapshot.Role.PARAMETER_NAME;
import static dev.nts.snapshot.Role.PROPERTIES;
import static dev.nts.snapshot.Role.PROPERTY_NAME;
import static dev.nts.snapshot.Role.RIGHT;
import static dev.nts.snapshot.Role.STATEMENT;
import static dev.nts.snapshot.Role.STATEMENTS;
import static dev.nts.snapshot.Role.TAG;
import static dev.nts.snapshot.Role.TAG_NAME;
import static dev.nts.snapshot.Role.TEMPLATE;
import static dev.nts.snapshot.Role.TEMPLATE_SPANS;
import static dev.nts.snapshot.Role.THEN_STATEMENT;
import static dev.nts.snapshot.Role.TRUE_TYPE;
import static dev.nts.snapshot.Role.TRY_BLOCK;
import static dev.nts.snapshot.Role.TYPE;
import static dev.nts.snapshot.Role.TYPES;
import static dev.nts.snapshot.Role.TYPE_ARGUMENTS;
import static dev.nts.snapshot.Role.TYPE_NAME;
import static dev.nts.snapshot.Role.TYPE_PARAMETERS;
import static dev.nts.snapshot.Role.VALUE;
import static dev.nts.snapshot.Role.WHEN_FALSE;
import static dev.nts.snapshot.Role.WHEN_TRUE;

import java.util.List;

/**
 * The kinds of syntax, each with the roles of its children in source order. Modifiers and punctuation
 * are not nodes: they are {@link Flag}s and {@link Operator}s.
 */
public enum Kind {
    SOURCE_FILE(STATEMENTS),

    // Names and literals
    /** {@link Node#text} has its escapes resolved. `undefined` is an identifier. */
    IDENTIFIER,
    /** {@link Node#text} includes the #. */
    PRIVATE_IDENTIFIER,
    QUALIFIED_NAME(LEFT, RIGHT),
    COMPUTED_PROPERTY_NAME(EXPRESSION),
    /** {@link Node#text} is the value as JavaScript prints it: 0x10 is "16", 1e999 is "Infinity". */
    NUMERIC_LITERAL,
    /** {@link Node#text} ends in n and may have a radix prefix. */
    BIG_INT_LITERAL,
    STRING_LITERAL,
    /** {@link Node#text} is the whole literal, with slashes and flags. */
    REGULAR_EXPRESSION_LITERAL,
    NO_SUBSTITUTION_TEMPLATE_LITERAL,
    TEMPLATE_HEAD,
    TEMPLATE_MIDDLE,
    TEMPLATE_TAIL,
    TRUE_KEYWORD,
    FALSE_KEYWORD,
    NULL_KEYWORD,
    THIS_KEYWORD,
    SUPER_KEYWORD,
    /** The callee of a dynamic import. */
    IMPORT_KEYWORD,

    // Expressions
    ARRAY_LITERAL_EXPRESSION(ELEMENTS),
    /** A hole in an array literal or in an array binding pattern. */
    OMITTED_EXPRESSION,
    SPREAD_ELEMENT(EXPRESSION),
    OBJECT_LITERAL_EXPRESSION(PROPERTIES),
    PROPERTY_ASSIGNMENT(NAME, INITIALIZER),
    SHORTHAND_PROPERTY_ASSIGNMENT(NAME, OBJECT_ASSIGNMENT_INITIALIZER),
    SPREAD_ASSIGNMENT(EXPRESSION),
    PROPERTY_ACCESS_EXPRESSION(EXPRESSION, NAME),
    ELEMENT_ACCESS_EXPRESSION(EXPRESSION, ARGUMENT_EXPRESSION),
    CALL_EXPRESSION(EXPRESSION, TYPE_ARGUMENTS, ARGUMENTS),
    NEW_EXPRESSION(EXPRESSION, TYPE_ARGUMENTS, ARGUMENTS),
    TAGGED_TEMPLATE_EXPRESSION(TAG, TYPE_ARGUMENTS, TEMPLATE),
    TEMPLATE_EXPRESSION(HEAD, TEMPLATE_SPANS),
    TEMPLATE_SPAN(EXPRESSION, LITERAL),
    PARENTHESIZED_EXPRESSION(EXPRESSION),
    FUNCTION_EXPRESSION(NAME, TYPE_PARAMETERS, PARAMETERS, TYPE, BODY),
    ARROW_FUNCTION(TYPE_PARAMETERS, PARAMETERS, TYPE, BODY),
    CLASS_EXPRESSION(DECORATORS, NAME, TYPE_PARAMETERS, HERITAGE_CLAUSES, MEMBERS),
    DELETE_EXPRESSION(EXPRESSION),
    TYPE_OF_EXPRESSION(EXPRESSION),
    VOID_EXPRESSION(EXPRESSION),
    AWAIT_EXPRESSION(EXPRESSION),
    YIELD_EXPRESSION(EXPRESSION),
    PREFIX_UNARY_EXPRESSION(OPERAND),
    POSTFIX_UNARY_EXPRESSION(OPERAND),
    /** Also assignments and the comma. A destructuring target is an array or object literal. */
    BINARY_EXPRESSION(LEFT, RIGHT),
    CONDITIONAL_EXPRESSION(CONDITION, WHEN_TRUE, WHEN_FALSE),
    /** new.target or import.meta; the name tells which. */
    META_PROPERTY(NAME),
    AS_EXPRESSION(EXPRESSION, TYPE),
    SATISFIES_EXPRESSION(EXPRESSION, TYPE),
    TYPE_ASSERTION_EXPRESSION(TYPE, EXPRESSION),
    NON_NULL_EXPRESSION(EXPRESSION),
    /** An entry of a heritage clause, or an instantiation expression. */
    EXPRESSION_WITH_TYPE_ARGUMENTS(EXPRESSION, TYPE_ARGUMENTS),

    // Statements
    BLOCK(STATEMENTS),
    EMPTY_STATEMENT,
    VARIABLE_STATEMENT(DECLARATION_LIST),
    EXPRESSION_STATEMENT(EXPRESSION),
    IF_STATEMENT(EXPRESSION, THEN_STATEMENT, ELSE_STATEMENT),
    DO_STATEMENT(STATEMENT, EXPRESSION),
    WHILE_STATEMENT(EXPRESSION, STATEMENT),
    FOR_STATEMENT(INITIALIZER, CONDITION, INCREMENTOR, STATEMENT),
    /** The initializer is a declaration list or an assignment target. */
    FOR_IN_STATEMENT(INITIALIZER, EXPRESSION, STATEMENT),
    FOR_OF_STATEMENT(INITIALIZER, EXPRESSION, STATEMENT),
    CONTINUE_STATEMENT(LABEL),
    BREAK_STATEMENT(LABEL),
    RETURN_STATEMENT(EXPRESSION),
    WITH_STATEMENT(EXPRESSION, STATEMENT),
    SWITCH_STATEMENT(EXPRESSION, Role.CASE_BLOCK),
    CASE_BLOCK(CLAUSES),
    CASE_CLAUSE(EXPRESSION, STATEMENTS),
    DEFAULT_CLAUSE(STATEMENTS),
    LABELED_STATEMENT(LABEL, STATEMENT),
    THROW_STATEMENT(EXPRESSION),
    TRY_STATEMENT(TRY_BLOCK, Role.CATCH_CLAUSE, FINALLY_BLOCK),
    CATCH_CLAUSE(Role.VARIABLE_DECLARATION, Role.BLOCK),
    DEBUGGER_STATEMENT,

    // Declarations
    /** Flagged LET, CONST, USING, or USING and AWAIT; with none of them it is `var`. */
    VARIABLE_DECLARATION_LIST(DECLARATIONS),
    VARIABLE_DECLARATION(NAME, TYPE, INITIALIZER),
    OBJECT_BINDING_PATTERN(ELEMENTS),
    ARRAY_BINDING_PATTERN(ELEMENTS),
    BINDING_ELEMENT(PROPERTY_NAME, NAME, INITIALIZER),
    /** An overload or ambient declaration has no body; likewise for methods and constructors. */
    FUNCTION_DECLARATION(NAME, TYPE_PARAMETERS, PARAMETERS, TYPE, BODY),
    /** A `this` parameter is kept, and its name is the identifier "this". */
    PARAMETER(DECORATORS, NAME, TYPE, INITIALIZER),
    /** METADATA, here and in members, is what emitDecoratorMetadata adds: a property assignment for each key. */
    CLASS_DECLARATION(DECORATORS, METADATA, NAME, TYPE_PARAMETERS, HERITAGE_CLAUSES, MEMBERS),
    /** Flagged IMPLEMENTS unless it is `extends`. */
    HERITAGE_CLAUSE(TYPES),
    DECORATOR(EXPRESSION),
    PROPERTY_DECLARATION(DECORATORS, METADATA, NAME, TYPE, INITIALIZER),
    METHOD_DECLARATION(DECORATORS, METADATA, NAME, TYPE_PARAMETERS, PARAMETERS, TYPE, BODY),
    CONSTRUCTOR(TYPE_PARAMETERS, PARAMETERS, TYPE, BODY),
    GET_ACCESSOR(DECORATORS, METADATA, NAME, TYPE_PARAMETERS, PARAMETERS, TYPE, BODY),
    SET_ACCESSOR(DECORATORS, METADATA, NAME, TYPE_PARAMETERS, PARAMETERS, TYPE, BODY),
    CLASS_STATIC_BLOCK_DECLARATION(BODY),
    SEMICOLON_CLASS_ELEMENT,
    INDEX_SIGNATURE(PARAMETERS, TYPE),
    INTERFACE_DECLARATION(NAME, TYPE_PARAMETERS, HERITAGE_CLAUSES, MEMBERS),
    PROPERTY_SIGNATURE(NAME, TYPE, INITIALIZER),
    METHOD_SIGNATURE(NAME, TYPE_PARAMETERS, PARAMETERS, TYPE),
    TYPE_ALIAS_DECLARATION(NAME, TYPE_PARAMETERS, TYPE),
    ENUM_DECLARATION(NAME, MEMBERS),
    ENUM_MEMBER(NAME, INITIALIZER),
    /** A namespace. The body of A in `namespace A.B {}` is the declaration of B. */
    MODULE_DECLARATION(NAME, BODY),
    MODULE_BLOCK(STATEMENTS),

    // Imports and exports
    IMPORT_DECLARATION(Role.IMPORT_CLAUSE, MODULE_SPECIFIER, ATTRIBUTES),
    IMPORT_CLAUSE(NAME, NAMED_BINDINGS),
    NAMESPACE_IMPORT(NAME),
    NAMED_IMPORTS(ELEMENTS),
    IMPORT_SPECIFIER(PROPERTY_NAME, NAME),
    IMPORT_ATTRIBUTES(ATTRIBUTES),
    IMPORT_ATTRIBUTE(NAME, VALUE),
    IMPORT_EQUALS_DECLARATION(NAME, MODULE_REFERENCE),
    EXTERNAL_MODULE_REFERENCE(EXPRESSION),
    /** `export default expression`, or `export =` when flagged EXPORT_EQUALS. */
    EXPORT_ASSIGNMENT(EXPRESSION),
    /** With no clause it is `export * from`. */
    EXPORT_DECLARATION(EXPORT_CLAUSE, MODULE_SPECIFIER, ATTRIBUTES),
    NAMED_EXPORTS(ELEMENTS),
    NAMESPACE_EXPORT(NAME),
    EXPORT_SPECIFIER(PROPERTY_NAME, NAME),
    NAMESPACE_EXPORT_DECLARATION(NAME),

    // Types
    TYPE_PARAMETER(NAME, CONSTRAINT, DEFAULT_TYPE),
    TYPE_REFERENCE(TYPE_NAME, TYPE_ARGUMENTS),
    TYPE_PREDICATE(PARAMETER_NAME, TYPE),
    /** keyof, readonly or unique. */
    TYPE_OPERATOR(TYPE),
    UNION_TYPE(TYPES),
    INTERSECTION_TYPE(TYPES),
    CONDITIONAL_TYPE(TRUE_TYPE, FALSE_TYPE),
    /** Like OTHER_TYPE, this and the next two have no children. */
    TUPLE_TYPE,
    CONSTRUCTOR_TYPE,
    TEMPLATE_LITERAL_TYPE,
    ARRAY_TYPE(ELEMENT_TYPE),
    LITERAL_TYPE(LITERAL),
    PARENTHESIZED_TYPE(TYPE),
    FUNCTION_TYPE(TYPE_PARAMETERS, PARAMETERS, TYPE),
    ANY_KEYWORD,
    UNKNOWN_KEYWORD,
    NEVER_KEYWORD,
    VOID_KEYWORD,
    UNDEFINED_KEYWORD,
    BOOLEAN_KEYWORD,
    NUMBER_KEYWORD,
    BIG_INT_KEYWORD,
    STRING_KEYWORD,
    SYMBOL_KEYWORD,
    OBJECT_KEYWORD,
    THIS_TYPE,

    // JSX, which the frontend replaces by calls
    JSX_ELEMENT(OPENING_ELEMENT, CHILDREN),
    JSX_SELF_CLOSING_ELEMENT(TAG_NAME, TYPE_ARGUMENTS, ATTRIBUTES),
    JSX_OPENING_ELEMENT(TAG_NAME, TYPE_ARGUMENTS, ATTRIBUTES),
    JSX_FRAGMENT(CHILDREN),
    JSX_ATTRIBUTES(PROPERTIES),
    JSX_ATTRIBUTE(NAME, INITIALIZER),
    JSX_SPREAD_ATTRIBUTE(EXPRESSION),
    JSX_EXPRESSION(EXPRESSION),
    JSX_NAMESPACED_NAME(NAMESPACE, NAME),
    JSX_TEXT,

    /** Any other type, or member of a type. It has no children. */
    OTHER_TYPE;

    @SuppressWarnings("ImmutableEnumChecker") // List.of is immutable.
    private final List<Role> roles;

    Kind(Role... roles) {
        this.roles = List.of(roles);
    }

    public List<Role> roles() {
        return roles;
    }
}
