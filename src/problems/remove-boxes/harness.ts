// Each harness supplies what LeetCode implies, calls the function for each line of input, and prints its answer.
// Whatever the solution prints itself goes to standard error, where it is shown but not judged.
import { t } from '@vscode/l10n';
import { blanked, withoutCommentsAndStrings } from '../../core/code';
import type { Harness, Harnessed } from '../../core/harness';
import { binaryName, javaOutline } from '../../core/java';
import { Trouble } from '../../core/trouble';
import { hasCode, replacedInCode, withLastVersion, withoutFunctions } from './edits';

const NATIVE_MAIN = /\b(?:int|void|signed|int32_t)\s+main\s*\([^)]*\)\s*\{/g;
const SOLUTION_CLASS = /\b(?:class|struct)\s+Solution\b(?!\s*;)/g;

// Its lines are numbered apart, or a breakpoint in the solution would stop in them too.
const NATIVE_STREAMS = `
#line 30000
#include <unistd.h>
static FILE *answers_;
__attribute__((constructor(101))) static void divert_(void) { answers_ = fdopen(dup(1), "w"); dup2(2, 1); }
static int row_[5000];
static int read_row_(void) {
  int count = 0;
  char mark = ',';
  if (scanf(" %c", &mark) != 1) return 0;
  while (mark != ']' && scanf("%d%c", &row_[count], &mark) == 2) count++;
  return count;
}
static void answer_(long score) { fprintf(answers_, "%ld\\n", score); fflush(answers_); }`;

function cpp(source: string): Harnessed {
  const namespaces = withoutCommentsAndStrings(source).matchAll(/^namespace\s+([\w:]+)\s*\{/gm);
  const hasClass = hasCode(source, /\b(?:class|struct)\s+Solution\b/);
  return {
    entry: /\bremoveBoxes\s*\([^,()]*\)[\w\s]*\{/g,
    text: `#include <bits/stdc++.h>
using namespace std;${NATIVE_STREAMS}
#line 1
${withLastVersion(withoutFunctions(source, NATIVE_MAIN), SOLUTION_CLASS, 'Solution')}

${[...namespaces].map(([, name]) => `using namespace ${name};`).join(' ')}
${hasClass ? '' : 'struct Solution { int removeBoxes(std::vector<int> &boxes_) { return ::removeBoxes(boxes_); } };'}
signed main() {
  while (signed count_ = read_row_()) {
    std::vector<signed> boxes_(row_, row_ + count_);
    Solution *solution_ = new Solution();
    answer_(solution_->removeBoxes(boxes_));
    delete solution_;
  }
}
`,
  };
}

function c(source: string): Harnessed {
  const headers = ['assert', 'ctype', 'limits', 'math', 'stdbool', 'stdint', 'stdio', 'stdlib', 'string'];
  return {
    entry: /\bremoveBoxes\s*\([^()]*\)\s*\{/g,
    text: `${headers.map((name) => `#include <${name}.h>`).join('\n')}${NATIVE_STREAMS}
#line 1
${withoutFunctions(source, NATIVE_MAIN)}

int main(void) {
  int count_;
  while ((count_ = read_row_()) > 0) {
    int *boxes_ = memcpy(malloc(count_ * sizeof(int)), row_, count_ * sizeof(int));
    answer_(removeBoxes(boxes_, count_));
  }
  return 0;
}
`,
  };
}

/** LeetCode supplies the one of JavaFX. */
const JAVA_PAIR = `
class Pair<K, V> {
  private final K key;
  private final V value;
  public Pair(K key, V value) { this.key = key; this.value = value; }
  public K getKey() { return key; }
  public V getValue() { return value; }
  public int hashCode() { return 31 * Objects.hashCode(key) + Objects.hashCode(value); }
  public String toString() { return key + "=" + value; }
  public boolean equals(Object other) {
    return other instanceof Pair && Objects.equals(key, ((Pair<?, ?>) other).key) && Objects.equals(value, ((Pair<?, ?>) other).value);
  }
}`;

/** By reflection, since the method may be private, static, or in an inner class of any name. */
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
    text: `${text}
${needsPair ? JAVA_PAIR : ''}
class Harness_ {
  static Object create(Class<?> type) throws Exception {
    boolean isInner = type.isMemberClass() && !java.lang.reflect.Modifier.isStatic(type.getModifiers());
    java.lang.reflect.Constructor<?> maker = isInner ? type.getDeclaredConstructor(type.getEnclosingClass()) : type.getDeclaredConstructor();
    maker.setAccessible(true);
    return isInner ? maker.newInstance(create(type.getEnclosingClass())) : maker.newInstance();
  }

  public static void main(String[] arguments) throws Throwable {
    java.io.PrintStream answers = System.out;
    System.setOut(System.err);
    Class<?> type = Class.forName("${binaryName(packageName, owner)}");
    java.lang.reflect.Method method = type.getDeclaredMethod("removeBoxes", int[].class);
    method.setAccessible(true);
    java.io.BufferedReader lines = new java.io.BufferedReader(new java.io.InputStreamReader(System.in));
    for (String line; (line = lines.readLine()) != null; ) {
      String[] words = line.substring(1, line.length() - 1).split(",");
      int[] boxes = new int[words.length];
      for (int index = 0; index < words.length; index++) boxes[index] = Integer.parseInt(words[index]);
      try {
        answers.println(method.invoke(create(type), (Object) boxes));
      } catch (java.lang.reflect.InvocationTargetException error) {
        throw error.getCause();
      }
    }
  }
}
`,
  };
}

/** The launcher also imports them plainly, so that a warm Python loads them once. */
const PYTHON_IMPLIED =
  'string re collections heapq bisect copy math random itertools functools operator sys typing builtins'.split(' ');

function python(source: string): Harnessed {
  return {
    entry: /\bdef\s+remove(?:B|_b)oxes\s*\([^)]*\)[^:]*:/g,
    text: source,
    launcher: `import array, json, os, sys, types
import ${PYTHON_IMPLIED.join(', ')}

answers = os.fdopen(os.dup(1), "w")
os.dup2(2, 1)
rows = [json.loads(line) for line in sys.stdin]
sys.setrecursionlimit(3000)

module = sys.modules["solution_"] = types.ModuleType("solution_")
module.__file__ = os.path.abspath("solution_.py")
names = vars(module)
for implied in ${JSON.stringify(PYTHON_IMPLIED)}:
    exec("from {0} import *; import {0}".format(implied), names)
# Solutions write both array("i") and array.array("i").
names["array"] = type("array", (array.array,), {"array": array.array})
names["xrange"] = range
with open(module.__file__, "rb") as source:
    exec(compile(source.read(), module.__file__, "exec"), names)

for boxes in rows:
    solve = names["Solution"]().removeBoxes if "Solution" in names else names.get("removeBoxes") or names["remove_boxes"]
    print(solve(boxes), file=answers, flush=True)
`,
  };
}

/** It works as CommonJS and as a module alike. */
function javascript(source: string): Harnessed {
  return {
    entry: /\bremoveBoxes\s*(?:=\s*(?:function\s*\w*\s*)?)?(?:\([^()]*\)|\b\w+)\s*(?:(?:=>\s*)?\{|=>)/g,
    text: `process.stdout.write = process.stderr.write.bind(process.stderr); ${source.replace(/^#!/, '//')}

;import('node:fs').then((fs_) => {
  for (const line_ of fs_.readFileSync(0, 'utf8').trim().split('\\n')) {
    const boxes_ = JSON.parse(line_);
    fs_.writeSync(1, (typeof removeBoxes === 'function' ? removeBoxes(boxes_) : new Solution().removeBoxes(boxes_)) + '\\n');
  }
});
`,
  };
}

function go(source: string): Harnessed {
  const implied = ['fmt', 'math', 'slices', 'sort', 'strconv', 'strings'].filter(
    (name) => hasCode(source, new RegExp(`\\b${name}\\.[A-Z]`)) && !source.includes(`"${name}"`),
  );
  const imports = ['json_ "encoding/json"', 'fmt_ "fmt"', 'os_ "os"', ...implied.map((name) => `"${name}"`)];
  const text = replacedInCode(source, /^\s*package\s+\S+|\bfunc\s+main\b/gm, (match) =>
    match.includes('package') ? blanked(match) : 'func _',
  );
  // Go has had these built in only since 1.21, and has had generics since 1.18.
  const helpers = Object.entries({ max: '>', min: '<' })
    .filter(
      ([name]) =>
        hasCode(source, new RegExp(`\\b${name}\\(`)) &&
        !hasCode(source, new RegExp(`^(?:func|var|const)\\s+${name}\\b`, 'm')),
    )
    .map(
      ([name, better]) =>
        `func ${name}[T ~int | ~int16 | ~int32 | ~int64 | ~uint | ~uint16 | ~uint32 | ~float64](a T, others ...T) T { for _, b := range others { if b ${better} a { a = b } }; return a }`,
    );
  return {
    text: `package main; import (${imports.join('; ')}); ${text}

${helpers.join('\n')}
func main() {
	answers_, lines_ := os_.Stdout, json_.NewDecoder(os_.Stdin)
	os_.Stdout = os_.Stderr
	for lines_.More() {
		var boxes_ []int
		lines_.Decode(&boxes_)
		fmt_.Fprintln(answers_, removeBoxes(boxes_))
	}
}
`,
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
    text: `${diverted.join(' ')} ${text}

${hasCode(source, /\bstruct\s+Solution\b/) ? '' : 'pub struct Solution;'}
fn main() {
    let mut input = String::new();
    std::io::Read::read_to_string(&mut std::io::stdin(), &mut input).unwrap();
    for line in input.lines() {
        let boxes = line[1..line.len() - 1].split(',').map(|word| word.parse().unwrap()).collect();
        std::println!("{}", ${hasCode(source, /\bimpl\s+Solution\b/) ? 'Solution::' : ''}remove_boxes(boxes));
    }
}
`,
  };
}

const HARNESSES: Partial<Record<string, typeof cpp>> = { cpp, c, java, python, javascript, go, rust };

export const harness: Harness = (language, source) => {
  const wrap = HARNESSES[language];
  if (!wrap)
    throw new Trouble(t('A LeetCode solution can be checked in C++, C, Java, Python, JavaScript, Go or Rust.'));
  return wrap(source);
};
