(* Written by the tests in src/engine/tests/proofs. Do not edit. *)
From Coq Require Import BinNat.
From mathcomp Require Import all_ssreflect.
From BatchSubgroup Require Import Statement.

Definition faulty_plans := [::
  (* a scatter pass too few *) (Facts 3 [::], Plan 2000 1 [:: Compress 2000 6 17 4 60 true], 132);
  (* too few buckets *) (Facts 3 [::], Plan 2000 1 [:: Compress 2000 6 17 5 55 true], 132);
  (* no signs *) (Facts 3 [::], Plan 2000 1 [:: Compress 2000 6 17 5 60 false], 132);
  (* a crowded graph *) (Facts 3 [::], Plan 2000 1 [:: Compress 2000 6 13 5 60 true], 132);
  (* q is a square *) (Facts 3 [::], Plan 2000 1 [:: Compress 2000 6 25 5 60 true], 1);
  (* girth 10 *) (Facts 3 [::], Plan 2000 1 [:: Compress 2000 10 17 5 60 true], 1);
  (* girth 7 *) (Facts 3 [::], Plan 2000 1 [:: Compress 2000 7 17 5 60 true], 1);
  (* no bucket *) (Facts 3 [::], Plan 2000 1 [:: Compress 2000 6 17 5 0 true], 1);
  (* the chunk is too long *) (Facts 3 [::], Plan 2000 1 [:: Compress 1999 6 17 5 60 true], 1);
  (* more elements than edges *) (Facts 3 [::], Plan 2000 1 [:: Compress 4914 6 17 5 60 true], 1);
  (* the second stage is too short *) (Facts 3 [::], Plan 2000 1 [:: Compress 2000 6 17 5 60 true; Compress 877 6 17 5 60 true], 1);
  (* signs on an even cofactor *) (Facts 2 [::], Plan 2000 1 [:: Compress 2000 6 17 5 60 true], 1);
  (* the Miller values do not fit *) (Facts 2 [::], Plan 2000 2 [:: Compress 2000 6 17 5 60 false], 1);
  (* a round too few, m = 2 *) (Facts 2 [::], Plan 2000 1 [:: Rounds 127 2 1 Integers], 128);
  (* a round too few, m = 3 *) (Facts 3 [::], Plan 2000 1 [:: Rounds 80 3 1 Integers], 128);
  (* a digit too few *) (Facts 4099 [::], Plan 2000 1 [:: Rounds 11 2 11 Integers], 132);
  (* the errors add *) (Facts 2 [::], Plan 2000 1 [:: Rounds 128 2 1 Integers; Rounds 128 2 1 Integers], 128);
  (* base 3 on an even cofactor *) (Facts 2 [::], Plan 2000 1 [:: Rounds 81 3 1 Integers], 1);
  (* m = 16 above p = 13 *) (Facts 13 [::], Plan 2000 1 [:: Rounds 43 2 4 Integers], 1);
  (* the filter comes too late *) (Facts 3 [:: FilterFacts 11 true; FilterFacts 10177 false], Plan 2000 1 [:: Rounds 38 11 1 Integers; Filter 0], 1);
  (* no such filter *) (Facts 3 [:: FilterFacts 11 true; FilterFacts 10177 false], Plan 2000 1 [:: Filter 2; Rounds 38 11 1 Integers], 1);
  (* the wrong filter *) (Facts 3 [:: FilterFacts 11 true; FilterFacts 10177 false], Plan 2000 1 [:: Filter 0; Rounds 10 2 13 Integers], 1);
  (* a round too few, m = 121 *) (Facts 3 [:: FilterFacts 11 true; FilterFacts 10177 false], Plan 2000 1 [:: Filter 0; Rounds 18 11 2 Eisenstein], 131);
  (* m = 121 in Z *) (Facts 3 [:: FilterFacts 11 true; FilterFacts 10177 false], Plan 2000 1 [:: Filter 0; Rounds 19 11 2 Integers], 1);
  (* Z[ω] in base 13 *) (Facts 3 [:: FilterFacts 11 true; FilterFacts 10177 false], Plan 2000 1 [:: Filter 0; Rounds 19 13 2 Eisenstein], 1);
  (* Z[ω] with three digits *) (Facts 3 [:: FilterFacts 11 true; FilterFacts 10177 false], Plan 2000 1 [:: Filter 0; Rounds 19 11 3 Eisenstein], 1);
  (* Z[ω] with no filter *) (Facts 11 [::], Plan 2000 1 [:: Rounds 19 11 2 Eisenstein], 1);
  (* Z[ω] that the filter does not allow *) (Facts 3 [:: FilterFacts 11 false], Plan 2000 1 [:: Filter 0; Rounds 19 11 2 Eisenstein], 1);
  (* Z[ω] at a prime that splits *) (Facts 3 [:: FilterFacts 7 true], Plan 2000 1 [:: Filter 0; Rounds 19 7 2 Eisenstein], 1);
  (* Z[ω] at a composite *) (Facts 3 [:: FilterFacts 35 true], Plan 2000 1 [:: Filter 0; Rounds 19 35 2 Eisenstein], 1)].

Definition twins := [::
  (Facts 3 [::], Plan 2000 1 [:: Compress 2000 6 17 5 60 true], 132);
  (Facts 3 [::], Plan 2000 1 [:: Compress 2000 6 17 5 1 true], 53);
  (Facts 3 [::], Plan 2000 1 [:: Compress 4913 6 17 5 60 true], 84);
  (Facts 3 [::], Plan 2000 1 [:: Compress 2000 6 17 5 60 true; Compress 878 6 17 5 60 true], 131);
  (Facts 2 [::], Plan 2000 1 [:: Compress 2000 6 17 5 60 false], 111);
  (Facts 2 [::], Plan 2000 1 [:: Rounds 128 2 1 Integers], 128);
  (Facts 3 [::], Plan 2000 1 [:: Rounds 81 3 1 Integers], 128);
  (Facts 4099 [::], Plan 2000 1 [:: Rounds 11 2 12 Integers], 132);
  (Facts 13 [::], Plan 2000 1 [:: Rounds 43 2 3 Integers], 129);
  (Facts 3 [:: FilterFacts 11 true; FilterFacts 10177 false], Plan 2000 1 [:: Filter 0; Rounds 38 11 1 Integers], 131);
  (Facts 3 [:: FilterFacts 11 true; FilterFacts 10177 false], Plan 2000 1 [:: Filter 1; Rounds 10 2 13 Integers], 130);
  (Facts 3 [:: FilterFacts 11 true; FilterFacts 10177 false], Plan 2000 1 [:: Filter 0; Rounds 19 11 2 Eisenstein], 131);
  (Facts 3 [:: FilterFacts 11 true], Plan 2000 1 [:: Filter 0; Rounds 19 11 2 Eisenstein], 131);
  (Facts 3 [:: FilterFacts 5 true], Plan 2000 1 [:: Filter 0; Rounds 19 5 2 Eisenstein], 88)].
