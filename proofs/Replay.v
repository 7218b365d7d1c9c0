(* The sums of Statement.v are the engine's, on the coins that it drew in Rust tests. *)
From Coq Require Import BinNat.
From mathcomp Require Import all_ssreflect all_algebra.
From BatchSubgroup Require Import Statement Examples Sums.

(* c·T + u·U + v·ωU is written as 121c + 11u + v. *)
Definition class n : small_classes := (inZp (n %/ 121), (inZp (n %/ 11), inZp n)).
Definition sign (negated : nat) : int := if negated is 0 then 1%R else (-1)%R.

Definition same_compression '(stage, (edge, left_negated, right_negated, passes), input, output) :=
  if stage is Compress _ g q scatters buckets signed then
    let among T (s : seq (Equality.sort T)) c := (size c == size input) && all (mem s) c in
    let valid_signs := among _ (signs signed) in
    let (left_sign, right_sign) := (map sign left_negated, map sign right_negated) in
    let coins := [seq (c.1, map sign c.2) | c <- passes] in
    [&& uniq edge, among _ (iota 0 (edges g q)) edge, valid_signs left_sign, valid_signs right_sign,
        size coins == scatters, all (fun c => among _ (iota 0 buckets) c.1 && valid_signs c.2) coins
      & compress g q buckets edge left_sign right_sign coins (map class input) == map class output]
  else false.

Definition same_rounds '(stage, coins, input, output) :=
  if stage is Rounds count base length kind then
    let valid digits := (size digits == length) && all (gtn base) digits in
    [&& size coins == count, all (fun c => (size c == size input) && all valid c) coins
      & [seq round turn base kind c (map class input) | c <- coins] == map class output]
  else false.

Theorem compressions_agree : all same_compression compressions.
Proof. by vm_cast_no_check (erefl true). Qed.

Theorem rounds_agree : all same_rounds rounds.
Proof. by vm_cast_no_check (erefl true). Qed.
