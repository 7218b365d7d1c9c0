(* Written by the tests in src/engine/tests/proofs. Do not edit. *)
From Coq Require Import BinNat.
From mathcomp Require Import all_ssreflect.
From BatchSubgroup Require Import Statement.

Definition default_plans := [::
  (* BLS12-381 G1 *) (Facts 3 [:: FilterFacts 11 true; FilterFacts 10177 false], Plan 100 1 [:: Filter 0; Rounds 19 11 2 Eisenstein], 131);
  (* BLS12-381 G1 *) (Facts 3 [:: FilterFacts 11 true; FilterFacts 10177 false], Plan 1000 1 [:: Rounds 82 3 1 Integers; Filter 0; Rounds 19 11 2 Eisenstein], 129);
  (* BLS12-381 G1 *) (Facts 3 [:: FilterFacts 11 true; FilterFacts 10177 false], Plan 8192 1 [:: Compress 8192 8 11 2 128 true; Compress 2918 6 17 4 140 true; Compress 1138 6 13 6 36 true; Rounds 84 3 1 Integers; Filter 0; Rounds 20 11 2 Eisenstein], 128);
  (* BLS12-381 G1 *) (Facts 3 [:: FilterFacts 11 true; FilterFacts 10177 false], Plan 65536 1 [:: Compress 65536 8 17 1 716 true; Compress 10542 8 11 2 137 true; Compress 2936 6 17 5 57 true; Rounds 84 3 1 Integers; Filter 0; Rounds 20 11 2 Eisenstein], 128);
  (* BLS12-381 G1 *) (Facts 3 [:: FilterFacts 11 true; FilterFacts 10177 false], Plan 1048576 1 [:: Compress 1048576 8 47 0 0 true; Compress 207646 8 23 1 140 true; Compress 24474 8 13 2 765 true; Compress 5924 6 23 4 119 true; Compress 1534 6 13 7 51 true; Rounds 85 3 1 Integers; Filter 0; Rounds 20 11 2 Eisenstein], 128);
  (* BLS12-381 G1 *) (Facts 3 [:: FilterFacts 11 true; FilterFacts 10177 false], Plan 1048576 1 [:: Compress 1048576 8 47 0 0 true; Compress 207646 8 23 1 140 true; Compress 24474 8 17 1 1016 true; Compress 10842 8 11 2 166 true; Compress 2994 6 17 5 65 true; Rounds 85 3 1 Integers; Filter 0; Rounds 20 11 2 Eisenstein], 128);
  (* BLS12-381 G1 *) (Facts 3 [:: FilterFacts 11 true; FilterFacts 10177 false], Plan 1048576 1 [:: Compress 1048576 8 47 0 0 true; Compress 207646 8 23 1 140 true; Compress 24474 8 13 2 765 true; Compress 5924 6 23 4 119 true; Rounds 84 3 1 Integers; Filter 0; Rounds 20 11 2 Eisenstein], 128);
  (* BLS12-381 G1 *) (Facts 3 [:: FilterFacts 11 true; FilterFacts 10177 false], Plan 4194304 1 [:: Compress 4194304 8 47 0 0 true; Compress 207646 8 23 1 140 true; Compress 24474 8 13 2 765 true; Compress 5924 6 23 4 119 true; Compress 1534 6 13 7 51 true; Rounds 85 3 1 Integers; Filter 0; Rounds 20 11 2 Eisenstein], 128);
  (* BLS12-381 G1 *) (Facts 3 [:: FilterFacts 11 true; FilterFacts 10177 false], Plan 4194304 1 [:: Compress 4194304 8 47 0 0 true; Compress 207646 8 23 1 140 true; Compress 24474 8 17 1 1016 true; Compress 10842 8 11 2 166 true; Compress 2994 6 17 5 65 true; Rounds 85 3 1 Integers; Filter 0; Rounds 20 11 2 Eisenstein], 128);
  (* BLS12-381 G1 *) (Facts 3 [:: FilterFacts 11 true; FilterFacts 10177 false], Plan 4194304 1 [:: Compress 4194304 8 47 0 0 true; Compress 207646 8 23 1 140 true; Compress 24474 8 13 2 765 true; Compress 5924 6 23 4 119 true; Rounds 84 3 1 Integers; Filter 0; Rounds 20 11 2 Eisenstein], 128);
  (* BLS12-381 G1 *) (Facts 3 [:: FilterFacts 11 true; FilterFacts 10177 false], Plan 5000 1 [:: Compress 5000 6 23 1 19 true; Compress 1077 6 13 2 17 true; Rounds 43 3 1 Integers; Filter 0; Rounds 10 11 2 Eisenstein], 64);
  (* BLS12-381 G1 *) (Facts 3 [:: FilterFacts 11 true; FilterFacts 10177 false], Plan 5000 1 [:: Compress 5000 6 23 7 163 true; Rounds 128 3 1 Integers; Filter 0; Rounds 30 11 2 Eisenstein], 200);
  (* BLS12-381 G1 *) (Facts 3 [:: FilterFacts 11 true; FilterFacts 10177 false], Plan 5000 1 [:: Compress 5000 6 23 7 163 true; Rounds 127 3 1 Integers], 200);
  (* BLS12-381 G1 *) (Facts 3 [:: FilterFacts 11 true; FilterFacts 10177 false], Plan 5000 1 [:: Filter 1; Rounds 5 2 13 Integers], 65);
  (* BLS12-381 G2 *) (Facts 13 [::], Plan 100 1 [:: Rounds 35 13 1 Integers], 129);
  (* BLS12-381 G2 *) (Facts 13 [::], Plan 1000 1 [:: Compress 1000 6 13 7 21 true; Rounds 35 13 1 Integers], 128);
  (* BLS12-381 G2 *) (Facts 13 [::], Plan 1000 1 [:: Compress 1000 6 13 7 21 true; Rounds 38 11 1 Integers], 128);
  (* BLS12-381 G2 *) (Facts 13 [::], Plan 8192 1 [:: Compress 8192 8 11 2 128 true; Compress 2918 6 17 4 140 true; Compress 1138 6 13 6 36 true; Rounds 38 11 1 Integers], 128);
  (* BLS12-381 G2 *) (Facts 13 [::], Plan 8192 1 [:: Compress 8192 8 11 2 128 true; Compress 2918 6 17 4 140 true; Compress 1138 6 13 6 36 true; Rounds 36 13 1 Integers], 128);
  (* BLS12-381 G2 *) (Facts 13 [::], Plan 65536 1 [:: Compress 65536 8 17 1 716 true; Compress 10542 8 11 2 137 true; Compress 2936 6 17 5 57 true; Rounds 36 13 1 Integers], 128);
  (* BLS12-381 G2 *) (Facts 13 [::], Plan 65536 1 [:: Compress 65536 8 17 1 716 true; Compress 10542 8 11 2 137 true; Compress 2936 6 17 5 57 true; Rounds 42 3 2 Integers], 128);
  (* BLS12-381 G2 *) (Facts 13 [::], Plan 1048576 1 [:: Compress 1048576 8 47 0 0 true; Compress 207646 8 23 1 140 true; Compress 24474 8 13 2 765 true; Compress 5924 6 23 4 119 true; Compress 1534 6 13 7 51 true; Rounds 36 13 1 Integers], 128);
  (* BLS12-381 G2 *) (Facts 13 [::], Plan 1048576 1 [:: Compress 1048576 8 47 0 0 true; Compress 207646 8 23 1 140 true; Compress 24474 8 17 1 1016 true; Compress 10842 8 11 2 166 true; Compress 2994 6 17 5 65 true; Rounds 42 3 2 Integers], 128);
  (* BLS12-381 G2 *) (Facts 13 [::], Plan 2796203 1 [:: Compress 2796203 8 47 0 0 true; Compress 207646 8 23 1 140 true; Compress 24474 8 13 2 765 true; Compress 5924 6 23 4 119 true; Compress 1534 6 13 7 51 true; Rounds 36 13 1 Integers], 128);
  (* BLS12-381 G2 *) (Facts 13 [::], Plan 2796203 1 [:: Compress 2796203 8 47 0 0 true; Compress 207646 8 23 1 140 true; Compress 24474 8 17 1 1016 true; Compress 10842 8 11 2 166 true; Compress 2994 6 17 5 65 true; Rounds 42 3 2 Integers], 128);
  (* BLS12-381 G2 *) (Facts 13 [::], Plan 5000 1 [:: Compress 5000 6 23 1 19 true; Compress 1077 6 13 2 17 true; Rounds 18 13 1 Integers], 64);
  (* BLS12-381 G2 *) (Facts 13 [::], Plan 5000 1 [:: Compress 5000 6 23 1 19 true; Compress 1077 6 13 2 17 true; Rounds 21 3 2 Integers], 64);
  (* BLS12-381 G2 *) (Facts 13 [::], Plan 5000 1 [:: Compress 5000 6 23 7 163 true; Rounds 72 7 1 Integers], 200);
  (* BLS12-381 G2 *) (Facts 13 [::], Plan 5000 1 [:: Compress 5000 6 23 7 163 true; Rounds 64 3 2 Integers], 200);
  (* BLS12-381 G2 *) (Facts 13 [::], Plan 5000 1 [:: Rounds 20 2 3 Integers], 60);
  (* BLS12-381 GT *) (Facts 4513 [::], Plan 1000 1 [:: Compress 1000 6 13 7 21 true; Rounds 12 3 7 Integers], 129);
  (* BLS12-381 GT *) (Facts 4513 [::], Plan 1000 1 [:: Rounds 16 17 2 Integers], 130);
  (* BLS12-381 GT *) (Facts 4513 [::], Plan 8192 1 [:: Compress 8192 8 11 2 128 true; Compress 2918 6 17 4 140 true; Compress 1138 6 13 6 36 true; Rounds 12 3 7 Integers], 128);
  (* BLS12-381 GT *) (Facts 4513 [::], Plan 65536 1 [:: Compress 65536 8 17 1 716 true; Compress 10542 8 11 2 137 true; Compress 2936 6 17 5 57 true; Rounds 12 3 7 Integers], 128);
  (* BLS12-381 GT *) (Facts 4513 [::], Plan 524288 1 [:: Compress 524288 8 29 1 30 true; Compress 48808 8 17 1 854 true; Compress 10680 8 11 2 151 true; Compress 2964 6 17 5 61 true; Rounds 12 3 7 Integers], 128);
  (* BLS12-381 GT *) (Facts 4513 [::], Plan 798916 1 [:: Compress 798916 8 31 1 21 true; Compress 59603 8 17 1 858 true; Compress 10684 8 11 2 151 true; Compress 2964 6 17 5 61 true; Rounds 12 3 7 Integers], 128);
  (* BLS12-381 GT *) (Facts 4513 [::], Plan 5000 1 [:: Compress 5000 6 23 1 19 true; Compress 1077 6 13 2 17 true; Rounds 6 3 7 Integers], 64);
  (* BLS12-381 GT *) (Facts 4513 [::], Plan 5000 1 [:: Compress 5000 6 23 7 163 true], 201);
  (* BLS12-381 GT *) (Facts 4513 [::], Plan 5000 1 [:: Compress 5000 6 23 7 163 true; Rounds 23 21 2 Integers], 200);
  (* BLS12-381 GT *) (Facts 4513 [::], Plan 5000 1 [:: Rounds 5 2 12 Integers], 60);
  (* BLS12-381 GT *) (Facts 4513 [::], Plan 5000 1 [:: Rounds 5 4 6 Integers], 60);
  (* BLS12-377 G1 *) (Facts 2 [::], Plan 1000 1 [:: Rounds 128 2 1 Integers], 128);
  (* BLS12-377 G1 *) (Facts 2 [::], Plan 8192 1 [:: Compress 8192 8 11 2 503 false; Compress 3668 6 19 5 131 false; Rounds 130 2 1 Integers], 128);
  (* BLS12-377 G1 *) (Facts 2 [::], Plan 65536 1 [:: Compress 65536 8 17 1 5735 false; Compress 15561 8 13 2 330 false; Compress 5054 6 23 5 118 false; Rounds 131 2 1 Integers], 128);
  (* BLS12-377 G1 *) (Facts 2 [::], Plan 65536 1 [:: Compress 65536 8 17 1 5735 false; Compress 15561 8 13 2 330 false; Compress 5054 6 23 4 309 false; Compress 2294 6 17 6 79 false; Rounds 132 2 1 Integers], 128);
  (* BLS12-377 G1 *) (Facts 2 [::], Plan 1048576 1 [:: Compress 1048576 8 61 0 0 false; Compress 453962 8 29 1 276 false; Compress 49054 8 19 1 4221 false; Compress 17939 8 13 2 392 false; Compress 5178 6 23 5 133 false; Rounds 133 2 1 Integers], 128);
  (* BLS12-377 G1 *) (Facts 2 [::], Plan 4194304 1 [:: Compress 4194304 8 61 0 0 false; Compress 453962 8 29 1 276 false; Compress 49054 8 19 1 4221 false; Compress 17939 8 13 2 392 false; Compress 5178 6 23 5 133 false; Rounds 133 2 1 Integers], 128);
  (* BLS12-377 G1 *) (Facts 2 [::], Plan 5000 1 [:: Compress 5000 6 23 1 146 false; Compress 1204 6 13 3 63 false; Rounds 66 2 1 Integers], 64);
  (* BLS12-377 G1 *) (Facts 2 [::], Plan 5000 1 [:: Rounds 200 2 1 Integers], 200);
  (* BLS12-377 G1 *) (Facts 2 [::], Plan 5000 1 [:: Rounds 60 2 1 Integers], 60);
  (* BLS12-377 G2 *) (Facts 4099 [::], Plan 100 1 [:: Rounds 12 3 7 Integers], 133);
  (* BLS12-377 G2 *) (Facts 4099 [::], Plan 100 1 [:: Rounds 13 31 2 Integers], 128);
  (* BLS12-377 G2 *) (Facts 4099 [::], Plan 100 1 [:: Rounds 14 25 2 Integers], 130);
  (* BLS12-377 G2 *) (Facts 4099 [::], Plan 1000 1 [:: Rounds 11 15 3 Integers], 128);
  (* BLS12-377 G2 *) (Facts 4099 [::], Plan 1000 1 [:: Compress 1000 6 13 7 21 true; Rounds 12 3 7 Integers], 129);
  (* BLS12-377 G2 *) (Facts 4099 [::], Plan 8192 1 [:: Compress 8192 8 11 2 128 true; Compress 2918 6 17 4 140 true; Compress 1138 6 13 6 36 true; Rounds 12 3 7 Integers], 128);
  (* BLS12-377 G2 *) (Facts 4099 [::], Plan 65536 1 [:: Compress 65536 8 17 1 716 true; Compress 10542 8 11 2 137 true; Compress 2936 6 17 5 57 true; Rounds 12 3 7 Integers], 128);
  (* BLS12-377 G2 *) (Facts 4099 [::], Plan 1048576 1 [:: Compress 1048576 8 47 0 0 true; Compress 207646 8 23 1 140 true; Compress 24474 8 13 2 765 true; Compress 5924 6 23 4 119 true; Compress 1534 6 13 7 51 true; Rounds 12 3 7 Integers], 128);
  (* BLS12-377 G2 *) (Facts 4099 [::], Plan 1048576 1 [:: Compress 1048576 8 47 0 0 true; Compress 207646 8 23 1 140 true; Compress 24474 8 17 1 1016 true; Compress 10842 8 11 2 166 true; Compress 2994 6 17 5 65 true; Rounds 12 3 7 Integers], 128);
  (* BLS12-377 G2 *) (Facts 4099 [::], Plan 2796203 1 [:: Compress 2796203 8 47 0 0 true; Compress 207646 8 23 1 140 true; Compress 24474 8 13 2 765 true; Compress 5924 6 23 4 119 true; Compress 1534 6 13 7 51 true; Rounds 12 3 7 Integers], 128);
  (* BLS12-377 G2 *) (Facts 4099 [::], Plan 2796203 1 [:: Compress 2796203 8 47 0 0 true; Compress 207646 8 23 1 140 true; Compress 24474 8 17 1 1016 true; Compress 10842 8 11 2 166 true; Compress 2994 6 17 5 65 true; Rounds 12 3 7 Integers], 128);
  (* BLS12-377 G2 *) (Facts 4099 [::], Plan 5000 1 [:: Compress 5000 6 23 1 19 true; Compress 1077 6 13 2 17 true; Rounds 6 3 7 Integers], 64);
  (* BLS12-377 G2 *) (Facts 4099 [::], Plan 5000 1 [:: Compress 5000 6 23 7 163 true; Rounds 18 7 4 Integers], 200);
  (* BLS12-377 G2 *) (Facts 4099 [::], Plan 5000 1 [:: Rounds 5 2 12 Integers], 60);
  (* BLS12-377 G2 *) (Facts 4099 [::], Plan 5000 1 [:: Rounds 5 4 6 Integers], 60)].
