(* Written by the tests in src/engine/tests/proofs. Do not edit. *)
From Coq Require Import BinNat.
From mathcomp Require Import all_ssreflect.
From BatchSubgroup Require Import Statement.

Definition other_plans := [::
  (* Jubjub *) (Facts 2 [::], Plan 1000 1 [:: Rounds 128 2 1 Integers], 128);
  (* Jubjub *) (Facts 2 [::], Plan 8192 1 [:: Compress 8192 8 11 2 503 false; Compress 3668 6 19 5 131 false; Rounds 130 2 1 Integers], 128);
  (* Jubjub *) (Facts 2 [::], Plan 65536 1 [:: Compress 65536 8 17 1 5735 false; Compress 15561 8 13 2 330 false; Compress 5054 6 23 5 118 false; Rounds 131 2 1 Integers], 128);
  (* Jubjub *) (Facts 2 [::], Plan 65536 1 [:: Compress 65536 8 17 1 5735 false; Compress 15561 8 13 2 330 false; Compress 5054 6 23 4 309 false; Compress 2294 6 17 6 79 false; Rounds 132 2 1 Integers], 128);
  (* Jubjub *) (Facts 2 [::], Plan 1048576 1 [:: Compress 1048576 8 61 0 0 false; Compress 453962 8 29 1 276 false; Compress 49054 8 19 1 4221 false; Compress 17939 8 13 2 392 false; Compress 5178 6 23 5 133 false; Rounds 133 2 1 Integers], 128);
  (* Jubjub *) (Facts 2 [::], Plan 1290556 1 [:: Compress 1290556 8 61 0 0 false; Compress 453962 8 29 1 276 false; Compress 49054 8 19 1 4221 false; Compress 17939 8 13 2 392 false; Compress 5178 6 23 5 133 false; Rounds 133 2 1 Integers], 128);
  (* Jubjub *) (Facts 2 [::], Plan 5000 1 [:: Compress 5000 6 23 1 146 false; Compress 1204 6 13 3 63 false; Rounds 66 2 1 Integers], 64);
  (* Jubjub *) (Facts 2 [::], Plan 5000 1 [:: Compress 5000 6 23 1 146 false; Rounds 65 2 1 Integers], 64);
  (* Jubjub *) (Facts 2 [::], Plan 5000 1 [:: Rounds 200 2 1 Integers], 200);
  (* Jubjub *) (Facts 2 [::], Plan 5000 1 [:: Rounds 60 2 1 Integers], 60);
  (* Bandersnatch *) (Facts 2 [::], Plan 100 2 [:: Rounds 128 2 1 Integers], 128);
  (* Bandersnatch *) (Facts 2 [::], Plan 1000 2 [:: Compress 2000 6 17 6 70 false; Rounds 129 2 1 Integers], 128);
  (* Bandersnatch *) (Facts 2 [::], Plan 1000 2 [:: Rounds 128 2 1 Integers], 128);
  (* Bandersnatch *) (Facts 2 [::], Plan 8192 2 [:: Compress 16384 8 13 2 303 false; Compress 5000 6 23 5 112 false; Rounds 130 2 1 Integers], 128);
  (* Bandersnatch *) (Facts 2 [::], Plan 8192 2 [:: Compress 16384 8 13 2 303 false; Compress 5000 6 23 4 292 false; Compress 2226 6 17 6 77 false; Rounds 131 2 1 Integers], 128);
  (* Bandersnatch *) (Facts 2 [::], Plan 65536 2 [:: Compress 131072 8 23 1 944 false; Compress 25278 6 37 3 760 false; Compress 5018 6 23 5 121 false; Rounds 131 2 1 Integers], 128);
  (* Bandersnatch *) (Facts 2 [::], Plan 65536 2 [:: Compress 131072 8 23 1 944 false; Compress 25278 8 17 2 150 false; Compress 10126 8 11 2 600 false; Compress 3862 6 19 5 146 false; Rounds 132 2 1 Integers], 128);
  (* Bandersnatch *) (Facts 2 [::], Plan 524288 2 [:: Compress 1048576 8 61 0 0 false; Compress 453962 8 29 1 276 false; Compress 49054 8 19 1 4221 false; Compress 17939 8 13 2 392 false; Compress 5178 6 23 5 133 false; Rounds 133 2 1 Integers], 128);
  (* Bandersnatch *) (Facts 2 [::], Plan 671089 2 [:: Compress 1342178 8 61 0 0 false; Compress 453962 8 29 1 276 false; Compress 49054 8 19 1 4221 false; Compress 17939 8 13 2 392 false; Compress 5178 6 23 5 133 false; Rounds 133 2 1 Integers], 128);
  (* Bandersnatch *) (Facts 2 [::], Plan 5000 2 [:: Compress 10000 8 11 0 0 false; Compress 2662 6 17 2 44 false; Rounds 66 2 1 Integers], 65);
  (* Bandersnatch *) (Facts 2 [::], Plan 5000 2 [:: Compress 10000 8 11 5 298 false; Rounds 201 2 1 Integers], 200);
  (* Bandersnatch *) (Facts 2 [::], Plan 5000 2 [:: Rounds 60 2 1 Integers], 60);
  (* BLS12-377-strong G1 *) (Facts 2 [:: FilterFacts 1553806976791259819 false], Plan 100 1 [:: Filter 0; Rounds 3 3 27 Integers], 128);
  (* BLS12-377-strong G1 *) (Facts 2 [:: FilterFacts 1553806976791259819 false], Plan 1000 1 [:: Rounds 129 2 1 Integers; Filter 0; Rounds 3 3 28 Integers], 128);
  (* BLS12-377-strong G1 *) (Facts 2 [:: FilterFacts 1553806976791259819 false], Plan 1000 1 [:: Rounds 128 2 1 Integers], 128);
  (* BLS12-377-strong G1 *) (Facts 2 [:: FilterFacts 1553806976791259819 false], Plan 8192 1 [:: Compress 8192 8 11 2 503 false; Compress 3668 6 19 5 131 false; Rounds 131 2 1 Integers; Filter 0; Rounds 3 3 28 Integers], 128);
  (* BLS12-377-strong G1 *) (Facts 2 [:: FilterFacts 1553806976791259819 false], Plan 8192 1 [:: Compress 8192 8 11 2 503 false; Compress 3668 6 19 5 131 false; Rounds 130 2 1 Integers], 128);
  (* BLS12-377-strong G1 *) (Facts 2 [:: FilterFacts 1553806976791259819 false], Plan 65536 1 [:: Compress 65536 8 17 1 5735 false; Compress 15561 8 13 2 330 false; Compress 5054 6 23 5 118 false; Rounds 132 2 1 Integers; Filter 0; Rounds 3 3 28 Integers], 128);
  (* BLS12-377-strong G1 *) (Facts 2 [:: FilterFacts 1553806976791259819 false], Plan 65536 1 [:: Compress 65536 8 17 1 5735 false; Compress 15561 8 13 2 330 false; Compress 5054 6 23 4 309 false; Compress 2294 6 17 6 79 false; Rounds 133 2 1 Integers; Filter 0; Rounds 3 3 28 Integers], 128);
  (* BLS12-377-strong G1 *) (Facts 2 [:: FilterFacts 1553806976791259819 false], Plan 65536 1 [:: Compress 65536 8 17 1 5735 false; Compress 15561 8 13 2 330 false; Compress 5054 6 23 5 118 false; Rounds 131 2 1 Integers], 128);
  (* BLS12-377-strong G1 *) (Facts 2 [:: FilterFacts 1553806976791259819 false], Plan 1048576 1 [:: Compress 1048576 8 61 0 0 false; Compress 453962 8 29 1 276 false; Compress 49054 8 19 1 4221 false; Compress 17939 8 13 2 392 false; Compress 5178 6 23 5 133 false; Rounds 134 2 1 Integers; Filter 0; Rounds 3 3 29 Integers], 128);
  (* BLS12-377-strong G1 *) (Facts 2 [:: FilterFacts 1553806976791259819 false], Plan 1048576 1 [:: Compress 1048576 8 61 0 0 false; Compress 453962 8 29 1 276 false; Compress 49054 8 19 1 4221 false; Compress 17939 8 13 2 392 false; Compress 5178 6 23 5 133 false; Rounds 133 2 1 Integers], 128);
  (* BLS12-377-strong G1 *) (Facts 2 [:: FilterFacts 1553806976791259819 false], Plan 4194304 1 [:: Compress 4194304 8 61 0 0 false; Compress 453962 8 29 1 276 false; Compress 49054 8 19 1 4221 false; Compress 17939 8 13 2 392 false; Compress 5178 6 23 5 133 false; Rounds 134 2 1 Integers; Filter 0; Rounds 3 3 29 Integers], 128);
  (* BLS12-377-strong G1 *) (Facts 2 [:: FilterFacts 1553806976791259819 false], Plan 4194304 1 [:: Compress 4194304 8 61 0 0 false; Compress 453962 8 29 1 276 false; Compress 49054 8 19 1 4221 false; Compress 17939 8 13 2 392 false; Compress 5178 6 23 5 133 false; Rounds 133 2 1 Integers], 128);
  (* BLS12-377-strong G1 *) (Facts 2 [:: FilterFacts 1553806976791259819 false], Plan 5000 1 [:: Compress 5000 6 23 1 146 false; Compress 1204 6 13 3 63 false; Rounds 67 2 1 Integers; Filter 0; Rounds 2 3 22 Integers], 64);
  (* BLS12-377-strong G1 *) (Facts 2 [:: FilterFacts 1553806976791259819 false], Plan 5000 1 [:: Compress 5000 6 23 1 146 false; Compress 1204 6 13 3 63 false; Rounds 66 2 1 Integers], 64);
  (* BLS12-377-strong G1 *) (Facts 2 [:: FilterFacts 1553806976791259819 false], Plan 5000 1 [:: Rounds 201 2 1 Integers; Filter 0; Rounds 4 3 32 Integers], 200);
  (* BLS12-377-strong G1 *) (Facts 2 [:: FilterFacts 1553806976791259819 false], Plan 5000 1 [:: Rounds 200 2 1 Integers], 200);
  (* BLS12-377-strong G1 *) (Facts 2 [:: FilterFacts 1553806976791259819 false], Plan 5000 1 [:: Filter 0; Rounds 1 8 20 Integers], 60);
  (* BLS12-377-strong G1 *) (Facts 2 [:: FilterFacts 1553806976791259819 false], Plan 5000 1 [:: Filter 0; Rounds 1 4 30 Integers], 60)].
