// A chain of hashes that fills 2^12 rows when compiled with --O2.
pragma circom 2.0.0;
include "circomlib/circuits/poseidon.circom";

template Chain(n) {
    signal input leaves[n + 1];
    signal output root;
    component hashes[n];
    for (var i = 0; i < n; i++) {
        hashes[i] = Poseidon(2);
        hashes[i].inputs[0] <== i == 0 ? leaves[n] : hashes[i - 1].out;
        hashes[i].inputs[1] <== leaves[i];
    }
    root <== hashes[n - 1].out;
}

component main = Chain(17);
