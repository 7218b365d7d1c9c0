(* The two graphs have degree q, and no cycle shorter than g. *)
From mathcomp Require Import all_ssreflect all_algebra zify ring.
From BatchSubgroup Require Import Statement Mean Injections.
Set Implicit Arguments.
Unset Strict Implicit.
Import GRing.Theory.

Definition no_square (E : nat -> nat -> bool) :=
  forall l r l' r', E l r -> E l' r -> E l' r' -> E l r' -> l = l' \/ r = r'.
Definition no_hexagon (E : nat -> nat -> bool) := forall l1 r1 l2 r2 l3 r3,
  E l1 r1 -> E l2 r1 -> E l2 r2 -> E l3 r2 -> E l3 r3 -> E l1 r3 ->
  l1 <> l2 -> l2 <> l3 -> l3 <> l1 -> r1 <> r2 -> r2 <> r3 -> r3 <> r1 -> False.

Section Graph.
Variables g q : nat.
Hypothesis girth : g = 6 \/ g = 8.
Hypothesis prime_q : prime q.
Let q_pos := prime_gt0 prime_q.

Definition ends edge := (left_end q edge, right_end g q edge).
Definition linked l r := (l, r) \in map ends (iota 0 (edges g q)).

Definition digit i n := n %/ q ^ i %% q.
(* The first coordinate: a on the left, and t on the right. *)
Definition port n := digit (g./2 - 2) n.

Lemma digit_small i n : digit i n < q. Proof. exact: ltn_pmod. Qed.
Lemma digit0 n : digit 0 n = n %% q. Proof. by rewrite /digit divn1. Qed.
Lemma digitS i n : digit i.+1 n = digit i (n %/ q). Proof. by rewrite /digit expnS divnMA. Qed.

Lemma digits_eq k n n' :
  n < q ^ k -> n' < q ^ k -> (forall i, i < k -> digit i n = digit i n') -> n = n'.
Proof.
elim: k n n' => [[|?] [|?] //|k IH n n']; rewrite expnSr -!ltn_divLR // => small small' same.
rewrite (divn_eq n q) (divn_eq n' q) -!digit0 same // (IH _ _ small small') // => i lt.
by rewrite -!digitS same.
Qed.

Lemma push_div n d : (n * q + d %% q) %/ q = n.
Proof. by rewrite divnMDl // divn_small ?addn0 ?ltn_pmod. Qed.

Lemma push_digit n d : digit 0 (n * q + d %% q) = d %% q.
Proof. by rewrite digit0 modnMDl modn_mod. Qed.

Lemma left_small edge : edge < edges g q -> left_end q edge < side g q.
Proof. by rewrite ltn_divLR. Qed.

Lemma right_small edge : right_end g q edge < side g q.
Proof.
rewrite /right_end /side; case: girth => -> /=.
  by rewrite [q ^ (3 - 1)]expnSr -ltn_divLR // push_div ltn_pmod.
by rewrite [q ^ (4 - 1)]expnSr -ltn_divLR // push_div expnSr -ltn_divLR // push_div ltn_pmod.
Qed.

Lemma port_right edge : port (right_end g q edge) = edge %% q.
Proof.
by rewrite /port /right_end; case: girth => -> /=; rewrite !digitS !push_div digit0 modn_mod divn1.
Qed.

Lemma ends_inj : injective ends.
Proof.
move=> e e' [left /(congr1 port)]; rewrite !port_right => t.
by rewrite (divn_eq e q) (divn_eq e' q) t [e %/ q]left.
Qed.

Lemma linked_small l r : linked l r -> l < side g q /\ r < side g q.
Proof. by case/mapP=> e; rewrite mem_iota => /left_small small [-> ->]; rewrite right_small. Qed.

Local Open Scope ring_scope.

Local Definition at_digit i n : 'F_q := (digit i n)%:R.
Local Definition first n := at_digit (g./2 - 2) n.
Local Definition second n := at_digit (g./2 - 3) n.
Local Definition third n := at_digit 0 n.

Local Lemma at_digit_inj i n n' : at_digit i n = at_digit i n' -> digit i n = digit i n'.
Proof. by move/(congr1 (@nat_of_ord _)); rewrite !val_Fp_nat // !modn_mod. Qed.

Local Lemma vertex_eq n n' : (n < side g q)%N -> (n' < side g q)%N ->
  first n = first n' -> second n = second n' -> (g = 8%N -> third n = third n') -> n = n'.
Proof.
move=> small small' e1 e2 e3; apply: (digits_eq small small') => i lt; apply: at_digit_inj.
move: i lt e1 e2 e3; rewrite /first /second /third.
by case: girth => -> [|[|[|i]]] // _ _ _; apply.
Qed.

Local Lemma equations l r : linked l r -> second r = second l + first l * first r /\
  (g = 8%N -> third r = third l + first l * first r * first r).
Proof.
case/mapP=> e _ [-> ->]; rewrite /first /second /third /at_digit /left_end -!digitS.
rewrite -/(port _) port_right -digit0 /right_end -!/(digit _ e).
case: girth => -> /=; rewrite !subSS !subn0; split=> // *.
- by rewrite push_digit Fp_nat_mod // natrD natrM.
- by rewrite digitS push_div push_digit Fp_nat_mod // natrD natrM.
by rewrite push_digit Fp_nat_mod // natrD !natrM.
Qed.

Local Lemma same_right l r r' : linked l r -> linked l r' -> first r = first r' -> r = r'.
Proof.
move=> lr lr' t; have [u v] := equations lr; have [u' v'] := equations lr'.
apply: vertex_eq (linked_small lr).2 (linked_small lr').2 (t) _ _; first by rewrite u u' t.
by move=> eight; rewrite v // v' // t.
Qed.

Local Lemma same_left l l' r : linked l r -> linked l' r -> first l = first l' -> l = l'.
Proof.
move=> lr lr' a; have [u v] := equations lr; have [u' v'] := equations lr'.
apply: vertex_eq (linked_small lr).1 (linked_small lr').1 (a) _ _.
  by move: u; rewrite u' a => /addIr.
by move=> eight; move: (v eight); rewrite v' // a => /addIr.
Qed.

(* A neighbour is known by its port, so there are at most q. *)
Lemma right_by_port l r r' : linked l r -> linked l r' -> port r = port r' -> r = r'.
Proof. by move=> lr lr' same; apply: same_right lr lr' (congr1 (fun n => n%:R) same). Qed.

Lemma left_by_port l l' r : linked l r -> linked l' r -> port l = port l' -> l = l'.
Proof. by move=> lr lr' same; apply: same_left lr lr' (congr1 (fun n => n%:R) same). Qed.

(* Left vertices that share a right one differ by δ·(1, −t, −t²). *)
Local Lemma step l l' r : linked l r -> linked l' r ->
  second l' = second l + (first l - first l') * first r /\
  (g = 8%N -> third l' = third l + (first l - first l') * first r * first r).
Proof.
move=> /equations[u v] /equations[u' v']; rewrite !mulrBl !addrA.
by split=> [|eight]; [rewrite -u u' addrK | rewrite -v // v' // addrK].
Qed.

Theorem linked_no_square : no_square linked.
Proof.
move=> l r l' r' e1 e2 e3 e4; have : (first l - first l') * (first r - first r') == 0.
  by rewrite mulrBr subr_eq0 -(inj_eq (addrI (second l))) -(step e1 e2).1 -(step e4 e3).1.
rewrite mulf_eq0 !subr_eq0 => /orP[] /eqP same; first by left; apply: same_left e1 e2 same.
by right; apply: same_right e1 e4 same.
Qed.

Local Lemma vandermonde (R : comRingType) (a1 a2 a3 t1 t2 t3 b c : R) :
  b + (a1 - a2) * t1 + (a2 - a3) * t2 + (a3 - a1) * t3 = b ->
  c + (a1 - a2) * t1 * t1 + (a2 - a3) * t2 * t2 + (a3 - a1) * t3 * t3 = c ->
  (a1 - a2) * (t1 - t2) * (t3 - t1) = 0.
Proof.
set b' := (X in X = b); set c' := (X in X = c) => eb ec.
have -> : (a1 - a2) * (t1 - t2) * (t3 - t1) = (b' - b) * (t2 + t3) - (c' - c).
  by rewrite /b' /c'; ring.
by rewrite eb ec !subrr mul0r subrr.
Qed.

Theorem linked_no_hexagon : g = 8%N -> no_hexagon linked.
Proof.
move=> eight l1 r1 l2 r2 l3 r3 e1 e2 e3 e4 e5 e6 l12 _ _ r12 _ r31.
have [u1 /(_ eight) v1] := step e1 e2; have [u2 /(_ eight) v2] := step e3 e4.
have [u3 /(_ eight) v3] := step e5 e6; rewrite u2 u1 in u3; rewrite v2 v1 in v3.
have /eqP := vandermonde (esym u3) (esym v3); rewrite !mulf_eq0 !subr_eq0 -orbA.
by case/or3P=> /eqP => [/(same_left e1 e2)|/(same_right e2 e3)|/(same_right e6 e1)].
Qed.

(* The left end of a uniform edge is uniform. *)
Lemma left_uniform G :
  \mean_(e <- iota 0 (edges g q)) G (left_end q e) = mean (iota 0 (side g q)) G.
Proof.
rewrite /mean !size_iota /edges natrM invfM mulrA mulrAC; congr (_ / _).
apply: canLR (mulfK (nat_neq0 q_pos)) _; elim: (side g q) => [|n IH];
  first by rewrite !big_nil mul0r.
rewrite mulSnr -addn1 !iotaD !big_cat /= IH mulrDl big_seq1; congr (_ + _).
rewrite (eq_big_seq (fun=> G n)) ?sum_const ?size_iota 1?mulrC // => e.
by rewrite mem_iota /left_end => range; congr G; nia.
Qed.
End Graph.
