// What a new interactor starts as: a game of guessing a number.
import { t } from '@vscode/l10n';

const PYTHON = `import sys

n, secret = map(int, open(sys.argv[1]).read().split())
print(n, flush=True)
for _ in range(30):
    words = sys.stdin.readline().split()
    if len(words) != 2 or not words[1].isdecimal():
        sys.exit("expected ? x or ! x")
    x = int(words[1])
    if words[0] == "!":
        sys.exit(0 if x == secret else f"the number was {secret}, not {x}")
    print("<" if secret < x else ">=", flush=True)
sys.exit("too many questions")
`;

const CPP = `#include <fstream>
#include <iostream>
#include <string>
using namespace std;

int reject(string reason) { cerr << reason << endl; return 1; }

int main(int, char **argv) {
    ifstream hidden(argv[1]);
    long long n, secret, x;
    if (!(hidden >> n >> secret)) { cerr << "the hidden input must be n and the secret number" << endl; return 3; }
    cout << n << endl;
    for (int turn = 0; turn < 30; turn++) {
        string mark;
        if (!(cin >> mark >> x)) return reject("expected ? x or ! x");
        if (mark == "!") return x == secret ? 0 : reject("the number was " + to_string(secret) + ", not " + to_string(x));
        cout << (secret < x ? "<" : ">=") << endl;
    }
    return reject("too many questions");
}
`;

const JAVA = `import java.io.File;
import java.util.Scanner;

class Interactor {
    static void reject(String reason) { System.err.println(reason); System.exit(1); }

    public static void main(String[] args) throws Exception {
        Scanner hidden = new Scanner(new File(args[0])), in = new Scanner(System.in);
        long n = hidden.nextLong(), secret = hidden.nextLong();
        System.out.println(n);
        for (int turn = 0; turn < 30; turn++) {
            String mark = in.hasNext() ? in.next() : "";
            if (!in.hasNextLong()) reject("expected ? x or ! x");
            long x = in.nextLong();
            if (mark.equals("!") && x == secret) return;
            if (mark.equals("!")) reject("the number was " + secret + ", not " + x);
            System.out.println(secret < x ? "<" : ">=");
        }
        reject("too many questions");
    }
}
`;

const JAVASCRIPT = `const [n, secret] = require('fs').readFileSync(process.argv[2], 'utf8').trim().split(/\\s+/).map(Number);
if (!Number.isInteger(n) || !Number.isInteger(secret)) throw new Error('the hidden input must be n and the secret number');
function reject(reason) { console.error(reason); process.exit(1); }

let turn = 0;
console.log(String(n));
require('readline').createInterface({ input: process.stdin }).on('line', (line) => {
  const [, mark, x] = /^\\s*([?!]) +(\\d+)\\s*$/.exec(line) ?? reject('expected ? x or ! x');
  if (++turn > 30) reject('too many questions');
  if (mark === '!' && Number(x) === secret) process.exit(0);
  if (mark === '!') reject(\`the number was \${secret}, not \${x}\`);
  console.log(secret < Number(x) ? '<' : '>=');
}).on('close', () => reject('expected ? x or ! x'));
`;

const TEMPLATES: Record<string, string | undefined> = { '.py': PYTHON, '.cpp': CPP, '.java': JAVA, '.js': JAVASCRIPT };

export const INTERACTOR_EXTENSIONS: readonly string[] = Object.keys(TEMPLATES);

/** The file's ending and its text. For another language it is JavaScript, which needs nothing installed. */
export function interactorTemplate(wanted: string): [ending: string, text: string] {
  const extension = wanted in TEMPLATES ? wanted : '.js';
  const comments = [
    `DRAFT: ${t('This example plays at guessing a number. Make it fit your problem, and delete this line.')}`,
    t('Its first argument is the path of the hidden input: a sample, or one that is made from the format.'),
    t('It talks to the solution through standard input and output, and must flush each line.'),
    t('It exits with 0 to accept. To reject, it writes a reason to standard error and exits with 1.'),
  ];
  const heading = comments.map((comment) => `${extension === '.py' ? '#' : '//'} ${comment}\n`).join('');
  return [`.interactor${extension}`, heading + TEMPLATES[extension]];
}
