(* The computable check. It is the twin of `certify` in src/bounds, without the engine's limits on
   sizes and levels, which the proof does not need. *)
From Coq Require Import ZArith.
From mathcomp Require Import all_ssreflect.
From BatchSubgroup Require Import Statement Floats.
Set Implicit Arguments.
Unset Strict Implicit.

(* The same function as f, with its first n values computed once. *)
Definition memo T n (f : nat -> T) :=
  let table := mkseq f n in let first := f 0 in fun i => if i < n then nth first table i else f i.

(* The largest k tried between the counting bound and the tail bound. *)
Definition max_split := 64.

(* S(w, ·) and S(w − 1, ·) *)
Fixpoint rows w : (nat -> N) * (nat -> N) :=
  if w is w.+1 then
    let: (last, before) := rows w in
    (memo max_split./2.+1 (fun j =>
       N.of_nat j * last j + (if j is j.+1 then N.of_nat w * before j else 0))%bin, last)
  else (fun j => if j is 0 then 1%bin else 0%bin, fun=> 0%bin).
Definition partitions_up :=
  memo max_split.+1 (fun w => let row := (rows w).1 in memo w./2.+1 (fun j => whole (row j))).

Definition side_bin g q := (N.of_nat q ^ N.of_nat (g./2 - 1))%bin.
Definition edges_bin g q := (side_bin g q * N.of_nat q)%bin.

Section Errors.
Variable signed : bool.

Definition sigma_up := half_power signed.

(* R_k(B) *)
Definition scatter_up k B :=
  times_up
    (series (partitions_up k) (fun j => times_up sigma_up (whole (B - N.of_nat j)%bin)) 0 k./2.+1)
    (power (inverse B) k).

(* 1 / (M)_w *)
Definition over_falling M w := product w (fun i => inverse (M - N.of_nat i)%bin).

Variables (g q : nat) (len : N).

(* C_w *)
Definition count_up w :=
  let s := times_up sigma_up (whole (N.of_nat q)) in
  times_up
    (if w == g then times_up (product g.-1 (fun i => whole (N.of_nat i.+1))) (power s g)
     else power (times_up (power s g./2)
                          (series (partitions_up w) (fun=> s) g./2 (w./2.+1 - g./2))) 2)
    (over_falling (edges_bin g q) w).

(* T_k *)
Definition tail_up k :=
  let M := edges_bin g q in
  times_up (times_up (power (whole M) k) (over_falling (M - len + N.of_nat k)%bin k))
           (scatter_up k (side_bin g q)).

(* `fewer` covers all lists with fewer than w bad elements, and `best` covers all lists. *)
Fixpoint split_up tries w fewer best :=
  if tries is tries.+1 then
    let go_on best := split_up tries w.+1 (larger fewer (count_up w)) best in
    if (g < w) && ~~ odd w then
      let tail := tail_up w in
      let best := smaller best (larger fewer tail) in
      if at_most tail fewer then best else go_on best
    else go_on best
  else best.

(* ε *)
Definition graph_up :=
  split_up ((N.to_nat (N.min (N.of_nat max_split) len)).+1 - g) g (whole 0%bin) (whole 1%bin).
End Errors.

Definition stage_error stage :=
  match stage with
  | Compress len g q scatters buckets signed =>
      times_up (graph_up signed g q len) (power (scatter_up signed g buckets) scatters)
  | Rounds count base length _ => power (inverse (N.of_nat base)) (length * count)
  | Filter _ => whole 0%bin
  end.
Definition chain_error chain :=
  foldr (fun stage => plus_up (stage_error stage)) (whole 0%bin) chain.

(* The side conditions, for a list of at most n classes of which `now` is known. *)
Fixpoint applies known (now : filter_facts) (n : N) chain :=
  let p := raised_prime now in
  match chain with
  | [::] => true
  | Compress len g q scatters buckets signed :: later =>
      [&& (g == 6) || (g == 8), prime q, N.leb n len, N.leb len (edges_bin g q),
          (scatters == 0) || N.ltb 0 buckets, signed ==> N.ltb 2 p
        & applies known now (2 * side_bin g q + N.of_nat scatters * buckets)%bin later]
  | Rounds count base length kind :: later =>
      [&& 1 < base,
          if kind is Eisenstein
          then [&& inert now, N.eqb (N.of_nat base) p, length == 2, prime base & base %% 3 == 2]
          else N.leb (N.of_nat base ^ N.of_nat length)%bin p
        & applies known now (N.of_nat count) later]
  | Filter i :: later =>
      if List.nth_error (filters known) i is Some f then applies known f n later else false
  end.

(* The level comes last, so that a plan can be tried at several for the price of one. *)
Definition certify known plan : nat -> bool :=
  if applies known (FilterFacts (least_prime known) false) (values plan * chunk_len plan)%bin
             (stages plan)
  then let error := chain_error (stages plan) in fun bits => at_most error (half_power bits)
  else fun=> false.
