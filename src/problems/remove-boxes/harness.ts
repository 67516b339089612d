// Each harness supplies what LeetCode implies, calls the function for each line of input, and prints its answer.
// Whatever the solution prints itself goes to standard error, where it is shown but not judged.
import { t } from '@vscode/l10n';
import { blanked, withoutCommentsAndStrings } from '../../core/code';
import type { Harness, Harnessed } from '../../core/harness';
import { binaryName, javaOutline } from '../../core/java';
import { ExplainedError } from '../../core/errors';
import { hasCode, replacedInCode, withLastVersion, withoutFunctions } from './edits';
import javaMain from './harnesses/Harness_.java?text';
import javaPair from './harnesses/Pair.java?text';
import pythonLauncher from './harnesses/launcher.py?text';
import cMain from './harnesses/main.c?text';
import javascriptMain from './harnesses/main.cjs?text';
import cppMain from './harnesses/main.cpp?text';
import goMain from './harnesses/main.go?text';
import rustMain from './harnesses/main.rs?text';
import nativeStreams from './harnesses/streams.h?text';

const NATIVE_MAIN = /\b(?:int|void|signed|int32_t)\s+main\s*\([^)]*\)\s*\{/g;
const SOLUTION_CLASS = /\b(?:class|struct)\s+Solution\b(?!\s*;)/g;

function cpp(source: string): Harnessed {
  const namespaces = withoutCommentsAndStrings(source).matchAll(/^namespace\s+([\w:]+)\s*\{/gm);
  return {
    entry: /\bremoveBoxes\s*\([^,()]*\)[\w\s]*\{/g,
    text: joined(
      '#include <bits/stdc++.h>',
      'using namespace std;',
      nativeStreams,
      '#line 1',
      withLastVersion(withoutFunctions(source, NATIVE_MAIN), SOLUTION_CLASS, 'Solution'),
      '',
      ...[...namespaces].map(([, name]) => `using namespace ${name};`),
      hasCode(source, /\b(?:class|struct)\s+Solution\b/) ? '' : '#define LACKS_CLASS_',
      cppMain,
    ),
  };
}

function c(source: string): Harnessed {
  return {
    entry: /\bremoveBoxes\s*\([^()]*\)\s*\{/g,
    text: joined(nativeStreams, '#line 1', withoutFunctions(source, NATIVE_MAIN), '', cMain),
  };
}

function java(original: string): Harnessed {
  const withoutJavaFx = replacedInCode(original, /\bimport\s+javafx\.util\.(?:Pair|\*)\s*;/g, blanked);
  const source = withLastVersion(withoutJavaFx, SOLUTION_CLASS, 'Solution');
  const needsPair =
    hasCode(source, /\bPair\b/) && !hasCode(source, /\b(?:class|record|interface|enum|import)\s+[\w.]*\bPair\b/);
  const { packageName, owners } = javaOutline(source, /\bint\s+removeBoxes\s*\(\s*(?:final\s+)?int[\s\w[\]]*\)/);
  const owner = owners.findLast((classes) => classes.at(-1) === 'Solution') ?? owners.at(-1) ?? ['Solution'];
  const imports = 'import java.util.*; import java.util.function.*; import java.util.stream.*; import java.math.*; ';
  const text = packageName ? replacedInCode(source, /\bpackage\s[^;]+;/g, (line) => line + imports) : imports + source;
  return {
    mainClass: binaryName(packageName, ['Harness_']),
    text: joined(
      text,
      needsPair ? javaPair : '',
      javaMain.replace('"Solution"', () => JSON.stringify(binaryName(packageName, owner))),
    ),
  };
}

function python(source: string): Harnessed {
  return {
    entry: /\bdef\s+remove(?:B|_b)oxes\s*\([^)]*\)[^:]*:/g,
    text: source,
    launcher: pythonLauncher,
  };
}

function javascript(source: string): Harnessed {
  return {
    entry: /\bremoveBoxes\s*(?:=\s*(?:function\s*\w*\s*)?)?(?:\([^()]*\)|\b\w+)\s*(?:(?:=>\s*)?\{|=>)/g,
    text: joined(
      `process.stdout.write = process.stderr.write.bind(process.stderr); ${source.replace(/^#!/, '//')}`,
      ';',
      javascriptMain,
    ),
  };
}

function go(source: string): Harnessed {
  const implied = ['fmt', 'math', 'slices', 'sort', 'strconv', 'strings'].filter(
    (name) => hasCode(source, new RegExp(`\\b${name}\\.[A-Z]`)) && !source.includes(`"${name}"`),
  );
  const [, ownImports, functions] = goMain.split(/^import \(\n([^)]*)\n\)$/m);
  const imports = [...ownImports.split('\n'), ...implied.map((name) => `"${name}"`)];
  const text = replacedInCode(source, /^\s*package\s+\S+|\bfunc\s+main\b/gm, (match) =>
    match.includes('package') ? blanked(match) : 'func _',
  );
  const lacks = (name: string): boolean =>
    hasCode(source, new RegExp(`\\b${name}\\(`)) &&
    !hasCode(source, new RegExp(`^(?:func|var|const)\\s+${name}\\b`, 'm'));
  return {
    text: joined(
      `package main; import (${imports.join('; ')}); ${text}`,
      functions.replace(/\b(max|min)_/g, (hidden, name: string) => (lacks(name) ? name : hidden)),
    ),
  };
}

function rust(source: string): Harnessed {
  const diverted = ['print', 'println'].map(
    (name) => `macro_rules! ${name} { ($($all:tt)*) => { e${name}!($($all)*) } }`,
  );
  // What ties a file to its crate has no place after our first line.
  const alone = source.replace(/^(?:#!\[.*\]|\/\/!.*|use (?:crate|super)::.*Solution.*;|use super::\*;)/gm, blanked);
  const text = withLastVersion(alone, /\bfn\s+remove_boxes\b/g, 'remove_boxes').replace(
    /\bfn\s+main\b/g,
    'fn main_of_solution_',
  );
  return {
    text: joined(
      `${diverted.join(' ')} ${text}`,
      hasCode(source, /\bstruct\s+Solution\b/) ? '' : 'pub struct Solution;',
      hasCode(source, /\bimpl\s+Solution\b/) ? rustMain : rustMain.replace('Solution::', ''),
    ),
  };
}

function joined(...parts: string[]): string {
  return parts.join('\n');
}

const HARNESSES: Partial<Record<string, typeof cpp>> = { cpp, c, java, python, javascript, go, rust };

export const harness: Harness = (language, source) => {
  const wrap = HARNESSES[language];
  if (!wrap)
    throw new ExplainedError(t('A LeetCode solution can be checked in C++, C, Java, Python, JavaScript, Go or Rust.'));
  return wrap(source);
};
