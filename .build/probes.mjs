// Puts a probe before every statement of an engine's source, and embeds that source with its comments.
// src/shared/debugger/probe.ts is the other half.
import { posix, relative, sep } from "node:path";
import { fileURLToPath } from "node:url";
import MagicString from "magic-string";
import { parseSync } from "oxc-parser";

const SOURCE = fileURLToPath(new URL("../src/", import.meta.url));

/** The path under src/ of a daemon's source file. An engine's `record/` describes the daemon, and is not part of it. */
export function probedName(path) {
  const file = relative(SOURCE, path).replaceAll(sep, "/");
  return /^(v7|sysv|vixie|openbsd)\/.*\.ts$/.test(file) && !/\/explain\/|\/index\.ts$/.test(file)
    ? file
    : undefined;
}

const isFunction = (node) =>
  /^(FunctionDeclaration|FunctionExpression|ArrowFunctionExpression)$/.test(node.type);
const childrenOf = (node) =>
  Object.values(node)
    .flat()
    .filter((value) => typeof value?.type === "string");

function namesIn(pattern) {
  if (!pattern) return [];
  if (pattern.type === "Identifier") return [pattern.name];
  if (pattern.type === "VariableDeclaration")
    return pattern.declarations.flatMap(({ id }) => namesIn(id));
  if (pattern.type === "ObjectPattern")
    return pattern.properties.flatMap(({ value }) => namesIn(value));
  if (pattern.type === "ArrayPattern") return pattern.elements.flatMap(namesIn);
  return pattern.type === "AssignmentPattern" ? namesIn(pattern.left) : [];
}

/** Whether the statement itself yields, as opposed to one inside it. */
function yields(node) {
  if (node.type === "YieldExpression") return true;
  return childrenOf(node).some(
    (child) => !isFunction(child) && !child.type.endsWith("Statement") && yields(child),
  );
}

/** Comments, with each run of `//` lines joined into one. */
function joinComments(comments, lineOf) {
  const joined = [];
  for (const { type, value, start, end } of comments) {
    const text = type === "Line" ? value.trim() : value.replace(/^\s*\* ?/gm, "").trim();
    const last = joined.at(-1);
    if (type === "Line" && last?.type === type && last.lastLine + 1 === lineOf(start)) {
      Object.assign(last, { lastLine: lineOf(end), text: `${last.text}\n${text}` });
    } else {
      joined.push({ type, line: lineOf(start), lastLine: lineOf(end), text });
    }
  }
  return joined.map(({ line, lastLine, text }) => ({
    line,
    lastLine,
    text: text.replace(/(?<!\n)\n(?![\n ])/g, " "),
  }));
}

export function instrument(source, file) {
  const { program, comments: raw, errors } = parseSync(file, source, { preserveParens: false });
  if (errors.length > 0) throw new Error(`${file}: ${errors[0].message}`);
  const output = new MagicString(source);
  const lines = source.trimEnd().split("\n");
  const lineOf = (offset) => source.slice(0, offset).split("\n").length;
  const comments = joinComments(raw, lineOf);
  const commentAbove = (node) =>
    comments.find(({ lastLine }) => lastLine + 1 === lineOf(node.start));
  const sites = [];

  function statement(node, scope, context, bare) {
    if (node.type === "BlockStatement") return block(node.body, scope, context);
    const line = lineOf(node.start);
    const annotation = commentAbove(node)?.text ?? context.annotation;
    const body = node.consequent ?? (node.type === "DoWhileStatement" ? undefined : node.body);
    const end = body ? body.start : /^(Switch|DoWhile)/.test(node.type) ? node.start : node.end;
    const code = source.slice(node.start, node.end).split("\n")[0];
    sites.push({
      function: context.name,
      line,
      lastLine: lineOf(end),
      code,
      blocks: yields(node),
      annotation,
    });
    const index = sites.length - 1;
    const variables = [...new Set(scope)].filter((name) => name !== "os");
    const hit = `if ($probe.on && $module.armed[${index}]) $probe.hit($module, ${index}, {${variables}});`;
    output.appendRight(node.start, bare ? `{${hit}` : hit);
    const inner = [...scope, ...namesIn(node.init), ...namesIn(node.left)];
    for (const child of childrenOf(node)) visit(child, inner, { ...context, annotation });
    if (bare) output.appendLeft(node.end, "}");
  }

  /** A comment covers the statements below it, as far as the next blank line or comment. */
  function block(statements, outer, context) {
    const scope = [...outer];
    let annotation = context.annotation;
    for (const node of statements) {
      if (lines[lineOf(node.start) - 2]?.trim() === "") annotation = context.annotation;
      annotation = commentAbove(node)?.text ?? annotation;
      statement(node, scope, { ...context, annotation }, false);
      scope.push(...namesIn(node));
    }
  }

  function visit(node, scope, context) {
    if (isFunction(node)) {
      if (node.body?.type !== "BlockStatement") return;
      const enter = `const $frame = $probe.on${node.generator ? "" : " && $probe.deep"} ? $probe.enter() : undefined; try {`;
      output.appendLeft(node.body.start + 1, enter);
      block(node.body.body, [...scope, ...node.params.flatMap(namesIn)], context);
      output.appendRight(node.body.end - 1, "} finally { if ($frame) $frame.stack.pop(); }");
    } else if (node.type === "SwitchCase") {
      block(node.consequent, scope, {
        ...context,
        annotation: commentAbove(node)?.text ?? context.annotation,
      });
    } else if (node.type.endsWith("Statement")) {
      statement(node, scope, context, true);
    } else {
      for (const child of childrenOf(node)) visit(child, scope, context);
    }
  }

  const definitions = [];
  for (const node of program.body) {
    const declaration = node.declaration ?? node;
    const [name] = declaration.id ? [declaration.id.name] : namesIn(declaration);
    if (!name) continue;
    const comment = commentAbove(node);
    const line = lineOf(node.start);
    definitions.push({
      name,
      isFunction: isFunction(declaration),
      commentLine: comment?.line ?? line,
      line,
      lastLine: lineOf(node.end),
      comment: comment?.text ?? "",
    });
    visit(declaration, [], { name, annotation: comment?.text.split("\n")[0] ?? "" });
  }

  const runtime = posix.relative(posix.dirname(file), "shared/debugger/probe.ts");
  const annotations = [...new Set(sites.map(({ annotation }) => annotation))];
  const packed = sites.map((site) => ({
    ...site,
    annotation: annotations.indexOf(site.annotation),
  }));
  const listing = JSON.stringify(
    JSON.stringify({ lines, sites: packed, annotations, definitions, comments }),
  );
  output.prepend(
    `import { probe as $probe } from "${runtime}"; const $module = $probe.register("${file}", ${sites.length}, ${listing});`,
  );
  return output.toString();
}
