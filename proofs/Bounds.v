(* The formulas of docs/soundness.md, in the rationals. *)
From mathcomp Require Import all_ssreflect all_algebra.
From BatchSubgroup Require Import Statement.
Set Implicit Arguments.
Unset Strict Implicit.

(* S(w, j). Patterns.v shows what it counts. *)
Fixpoint partitions (w j : nat) : nat :=
  if w is w1.+1 then
    j * partitions w1 j +
    (if w1 is w2.+1 then if j is j1.+1 then w1 * partitions w2 j1 else 0 else 0)
  else j == 0.

Import Order.TTheory GRing.Theory Num.Theory.
Local Open Scope ring_scope.

Section Bounds.
Variable signed : bool.

Definition sigma : rat := if signed then 2%:R^-1 else 1.

(* R_k(B) *)
Definition scatter_bound k B : rat :=
  (\sum_(0 <= j < k./2.+1) (partitions k j * B ^_ j)%:R * sigma ^+ j) / (B ^ k)%:R.

(* C_w, which is 0 for w < g *)
Definition count_bound g q w : rat :=
  (if w == g then g.-1`!%:R * (sigma * q%:R) ^+ g
   else (\sum_(g./2 <= j < w./2.+1) (partitions w j)%:R * (sigma * q%:R) ^+ j) ^+ 2)
  / (edges g q ^_ w)%:R.

(* T_k *)
Definition tail_bound g q N k : rat :=
  (edges g q ^ k)%:R / ((edges g q - N + k) ^_ k)%:R * scatter_bound k (side g q).

Lemma sigma_ge0 : 0 <= sigma. Proof. by rewrite /sigma; case: signed. Qed.

Lemma scatter_bound_ge0 k B : 0 <= scatter_bound k B.
Proof.
rewrite divr_ge0 ?ler0n ?sumr_ge0 // => j _.
by rewrite mulr_ge0 ?ler0n ?exprn_ge0 ?sigma_ge0.
Qed.
End Bounds.
