(* The theorem is not vacuous: its hypotheses can hold, a real plan meets the check, a plan with one
   round too few does not, and the claim is false of such a plan. *)
From Coq Require Import BinNat.
From mathcomp Require Import all_ssreflect all_algebra.
From BatchSubgroup Require Import Statement Mean Certify Sound.
Import Order.TTheory GRing.Theory Num.Theory.

(* G1 of BLS12-381, and a plan for 2^20 points whose last stage has n rounds. *)
Definition bls12_381 := Facts 3 [:: FilterFacts 11 true; FilterFacts 10177 false].
Definition million n := Plan 1048576 1 [::
  Compress 1048576 8 47 0 0 true; Compress 207646 8 23 1 140 true; Compress 24474 8 17 1 1016 true;
  Compress 10842 8 11 2 166 true; Compress 2994 6 17 5 65 true;
  Rounds 85 3 1 Integers; Filter 0; Rounds n 11 2 Eisenstein].

Example a_real_plan_is_secure : secure bls12_381 (million 20) 128.
Proof. by apply: sound; vm_compute. Qed.

Example one_round_too_few : certify bls12_381 (million 19) 128 = false.
Proof. by vm_compute. Qed.

Local Open Scope ring_scope.

(* The parts of that cofactor at 3 and 11, where ω acts as on Z[ω]. *)
Definition small_classes := [zmodType of 'Z_3 * ('Z_11 * 'Z_11)].
Definition turn (x : small_classes) : small_classes := (x.1, (- x.2.2, x.2.1 - x.2.2)).

Fact turn_is_additive : additive turn.
Proof.
move=> [c [u v]] [c' [u' v']]; congr (_, (_, _)); first exact: opprD.
by rewrite /= !opprD addrACA.
Qed.

Definition small_group := @Group small_classes (Additive turn_is_additive) (fun x => x == 0)
  (fun i x => x *+ (if i is 0 then 11 else 1)%nat == 0).

Lemma only_prime p r : prime p -> prime r -> (r %| p)%nat -> r = p.
Proof. by move=> pp pr; rewrite dvdn_prime2 // => /eqP. Qed.

Lemma on_small_classes (P : pred small_classes) :
  all (fun c => all (fun u => all (fun v => P (inZp c, (inZp u, inZp v)))
    (iota 0 11)) (iota 0 11)) (iota 0 3) -> forall x, P x.
Proof.
move=> each [c [u v]]; rewrite -[c]valZpK -[u]valZpK -[v]valZpK.
have listed n (i : 'I_n) : val i \in iota 0 n by rewrite mem_iota ltn_ord.
exact: allP (allP (allP each _ (listed _ c)) _ (listed _ u)) _ (listed _ v).
Qed.

Example the_hypotheses_can_hold : described small_group bls12_381.
Proof.
split=> //.
- exists (3 * 11)%nat => [r pr|x]; last by apply/eqP; move: x; apply: on_small_classes; vm_compute.
  by rewrite Euclid_dvdM // => /orP[] /only_prime ->.
- by move=> i; rewrite /= mul0rn.
case=> [|[|[|?]]] // f [<-]; last first.
  by exists 1%nat; split=> [r pr|x /eqP|] //; rewrite Euclid_dvd1.
exists 11%nat; split=> [r pr /only_prime ->|x /eqP|_] //; split=> [x|r pr /only_prime ->] //.
  by apply/eqP; move: x; apply: on_small_classes; vm_compute.
by left.
Qed.

(* With an even cofactor, n rounds give n bits and no more. *)
Definition two_group :=
  @Group [zmodType of 'Z_2] [additive of idfun] (fun x => x == 0) (fun _ _ => true).
Definition subsets n := Plan 1 1 [:: Rounds n 2 1 Integers].

Example subsets_at_128 : certify (Facts 2 [::]) (subsets 128) 128.
Proof. by vm_compute. Qed.

Example the_claim_can_fail n : ~ secure (Facts 2 [::]) (subsets n) n.+1.
Proof.
have even : described two_group (Facts 2 [::]).
  split=> //; last by case.
  by exists 2%nat => [r /prime_gt1 //|x]; apply: val_inj; case: x => -[|[|]].
move=> /(_ _ even [:: [:: 1]] isT); rewrite big_seq1 [has _ _]/= [stages _]/=; cbv beta iota zeta.
rewrite (_ : acceptance _ _ = 2%:R^-1 ^+ n).
  by rewrite -exprVn ler_iexpn2l // ltnn.
cbn [acceptance]; under eq_mean do rewrite all_map.
by rewrite mean_all; congr (_ ^+ _); apply/eqP; rewrite /mean unlock; vm_compute.
Qed.
