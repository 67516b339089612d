#include <fstream>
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
