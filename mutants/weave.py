"""Rewrites Rust source so that it holds all of its mutants at once, each behind a switch."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field

import tree_sitter_rust
from tree_sitter import Language, Node, Parser

SWAPS = {"+": "-", "-": "+", "*": "+", "/": "*", "%": "/", "<<": ">>", ">>": "<<"}
SWAPS |= {"&": "|", "|": "&", "^": "|", "all": "any", "any": "all", "min": "max", "max": "min"}
BOUNDARIES = {"<": "less", "<=": "at_most", ">": "greater", ">=": "at_least"}
ACTIONS = {"call_expression", "try_expression", "assignment_expression", "compound_assignment_expr"}
CONSTANT = {"const_item", "static_item", "const_block", "array_type", "type_arguments"}
# The methods of a report that take a verdict, and its place among their arguments.
VERDICTS = {"require": 0, "test": 1}


@dataclass
class Mutant:
    # Holds no line number, so that it outlives most edits.
    name: str
    file: str
    line: int
    # Whether it compiles, and changes the code.
    is_viable: bool = True


@dataclass
class Weaver:
    """The index of a mutant in `mutants` is the number of its switch."""

    unviable: set[str]
    mutants: list[Mutant] = field(default_factory=list)
    seen: Counter[str] = field(default_factory=Counter)
    file: str = ""
    function: str = ""

    def weave(self, file: str, source: bytes) -> str:
        self.file = file
        root = Parser(Language(tree_sitter_rust.language())).parse(source).root_node
        return self.rewrite(root, "")

    def add(self, node: Node, change: str) -> int | None:
        code = " ".join(text(node).split())
        name = f"{self.file.removeprefix('src/')} {self.function}: {change} `{code[:70]}`"
        self.seen[name] += 1
        name += f" #{self.seen[name]}" if self.seen[name] > 1 else ""
        is_viable = name not in self.unviable and change != f"{code} for"
        self.mutants.append(Mutant(name, self.file, node.start_point.row + 1, is_viable))
        return len(self.mutants) - 1 if is_viable else None

    def rewrite(self, node: Node, function: str) -> str:
        if node.type in CONSTANT or is_for_tests(node):
            return text(node)
        if node.type == "function_item":
            function = text(child(node, "name"))
            if function == "fmt" or "const" in text(node).split("fn ")[0].split():
                return text(node)
        parts = {part.id: self.rewrite(part, function) for part in node.children}
        code = join(node, parts)
        self.function = function
        return self.mutate(node, parts, code) if function else code

    def mutate(self, node: Node, parts: dict[int, str], code: str) -> str:
        operator = text(child(node, "operator")) if node.type == "binary_expression" else ""
        if operator in BOUNDARIES and (at := self.add(node, "boundary of")) is not None:
            left, right = (parts[child(node, side).id] for side in ("left", "right"))
            code = marked(at, f"crate::switch::{BOUNDARIES[operator]}({at}, &({left}), &({right}))")
        if (other := swapped(node)) and (at := self.add(node, f"{other[0]} in")) is not None:
            code = marked(at, f"(if crate::switch::on({at}) {{ {other[1]} }} else {{ {code} }})")
        if operator in ("==", "!=", *BOUNDARIES) or is_condition(node):
            pair = [self.add(node, "true for"), self.add(node, "false for")]
            if pair != [None, None]:
                at = len(self.mutants) - 2
                code = marked(at, f"crate::switch::force({at}, {code})")
        if is_action(node) and (at := self.add(node, "skip")) is not None:
            is_arm = node.parent is not None and node.parent.type == "match_arm"
            end = "" if is_arm else ";"
            code = marked(at, f"if !crate::switch::on({at}) {{ {code}{end} }}")
        return code


def text(node: Node) -> str:
    return (node.text or b"").decode()


def child(node: Node, name: str) -> Node:
    found = node.child_by_field_name(name)
    assert found, f"{node.type} has no {name}"
    return found


def join(node: Node, parts: dict[int, str]) -> str:
    """The text of `node`, with that of some children replaced."""
    source, end, pieces = node.text or b"", 0, []
    for part in node.children:
        pieces += [source[end : part.start_byte - node.start_byte].decode()]
        pieces += [parts.get(part.id, text(part))]
        end = part.end_byte - node.start_byte
    return "".join(pieces) + source[end:].decode()


def marked(at: int, code: str) -> str:
    """The comments tie an error of the compiler to its mutant."""
    return f" /*<{at}*/{code} /*{at}>*/"


def attributes(node: Node) -> Iterator[str]:
    before = node.prev_sibling
    while before and before.type in ("attribute_item", "line_comment"):
        yield text(before)
        before = before.prev_sibling


def is_for_tests(node: Node) -> bool:
    condition = re.compile(r"cfg\((all\()?test\b")
    return node.type.endswith("_item") and any(map(condition.search, attributes(node)))


def method(node: Node) -> str:
    is_call = node.type == "call_expression" and child(node, "function").type == "field_expression"
    return text(child(child(node, "function"), "field")) if is_call else ""


def swapped(node: Node) -> tuple[str, str] | None:
    """Another operator or method for this expression, and the expression with it."""
    if node.type == "binary_expression" and (other := SWAPS.get(text(child(node, "operator")))):
        return other, f"({text(child(node, 'left'))}) {other} ({text(child(node, 'right'))})"
    if other := SWAPS.get(method(node)):
        receiver = text(child(child(node, "function"), "value"))
        return other, f"{receiver}.{other}{text(child(node, 'arguments'))}"
    return None


def is_connective(node: Node) -> bool:
    return node.type == "binary_expression" and text(child(node, "operator")) in ("&&", "||")


def is_condition(node: Node) -> bool:
    """Whether it is a truth value, and is not made of others with `&&` and `||`."""
    parent = node.parent
    compound = node.type in ("let_condition", "let_chain", "parenthesized_expression")
    if not parent or not node.is_named or node.is_extra or compound or is_connective(node):
        return False
    if is_connective(parent) or parent.type == "let_chain":
        return True
    if parent.type in ("if_expression", "match_pattern"):
        return node == parent.child_by_field_name("condition")
    owner = parent.parent
    if owner and parent.type == "arguments" and method(owner) in VERDICTS:
        return parent.named_children.index(node) == VERDICTS[method(owner)]
    if owner and owner.type == "function_item" and parent.type == "block":
        result = owner.child_by_field_name("return_type")
        is_last = node == parent.named_children[-1] and node.type != "expression_statement"
        return is_last and result is not None and text(result) == "bool"
    return False


def is_action(node: Node) -> bool:
    """A statement, or an arm of a match that may be one."""
    parent = node.parent
    if not parent or node.type not in ACTIONS:
        return False
    is_arm = parent.type == "match_arm" and node == child(parent, "value")
    return is_arm or parent.type == "expression_statement"
