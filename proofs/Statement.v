(* What is proved. Sound.v ends in

     Theorem sound : forall facts plan bits, certify facts plan bits -> secure facts plan bits.

   To trust it for a plan, read this file alone: `certify` is a program that Coq runs, and needs no
   reading. The letters are those of docs/soundness.md.

   MathComp writes x *+ n and x *~ n for n·x, with n natural or integer; n%:R for n as a rational,
   and for 1 or 0 if n is true or false; %/, %% and %| for quotient, remainder and "divides";
   iota 0 n for the list 0, …, n − 1; and x ^- n for 1/xⁿ. N is the naturals in binary. *)
From Coq Require Import BinNat.
From mathcomp Require Import all_ssreflect all_algebra.
Set Implicit Arguments.
Unset Strict Implicit.

(** Plans, and what the planner is told of a group. *)

Inductive coefficients := Integers | Eisenstein.
Inductive stage :=
  | Compress (len : N) (g q scatters : nat) (buckets : N) (signed : bool)
  | Rounds (count base length : nat) (kind : coefficients)
  | Filter (index : nat).

(* A point gives `values` elements: itself, or its Miller values. *)
Record plan := Plan { chunk_len : N; values : N; stages : seq stage }.

Record filter_facts := FilterFacts { raised_prime : N; inert : bool }.
Record facts := Facts { least_prime : N; filters : seq filter_facts }.

(** The graphs. Edges (a, b, t) or (a, b, c, t), and vertices, are numbers in base q. *)

Definition side g q := q ^ (g./2 - 1).
Definition edges g q := side g q * q.
Definition left_end q edge := edge %/ q.
Definition right_end g q edge :=
  let digit i := edge %/ q ^ i %% q in
  let: (t, a, b, c) := (digit 0, digit (g./2 - 1), digit (g./2 - 2), digit 1) in
  if g == 6 then t * q + (b + a * t) %% q
  else (t * q + (b + a * t) %% q) * q + (c + a * t * t) %% q.

Local Open Scope ring_scope.

(** Coins. Assumption: ChaCha20 is as good as uniform, so a probability is a mean over all coins. *)

Definition mean T (coins : seq T) (f : T -> rat) := (\sum_(c <- coins) f c) / (size coins)%:R.
Notation "\mean_ ( c <- coins ) f" := (mean coins (fun c => f))
  (at level 41, f at level 41, c, coins at level 50, format "\mean_ ( c  <-  coins )  f").

Definition pairs S T (s : seq S) (t : seq T) := [seq (x, y) | x <- s, y <- t].
(* All lists of n entries from s, and all lists of n distinct numbers below m. *)
Fixpoint lists T n (s : seq T) :=
  if n is n.+1 then [seq x :: c | x <- s, c <- lists n s] else [:: [::]].
Definition injections n m := filter uniq (lists n (iota 0 m)).
Definition signs (signed : bool) : seq int := if signed then [:: 1; -1] else [:: 1].

(** The sums of each stage, given its coins. Assumption: the curve's arithmetic is right, so the
    class of a sum is the sum of the classes, in the abelian group A = H/G. *)

Section Sums.
Variables (A : zmodType) (omega : A -> A).

Fixpoint bucket (place : seq nat) (sign : seq int) (list : seq A) (b : nat) : A :=
  if (place, sign, list) is (a :: place, s :: sign, x :: list)
  then (if a == b then x *~ s else 0) + bucket place sign list b else 0.
Definition pass buckets place sign list := map (bucket place sign list) (iota 0 buckets).

Definition compress g q buckets edge left_sign right_sign scatters list :=
  pass (side g q) (map (left_end q) edge) left_sign list ++
  pass (side g q) (map (right_end g q) edge) right_sign list ++
  flatten [seq pass buckets coins.1 coins.2 list | coins <- scatters].

(* c·x, where c has these digits, lowest first. The digits of an odd base are centred on zero. *)
Definition times base kind (digits : seq nat) (x : A) :=
  let shift y := if kind is Eisenstein then omega y else y *+ base in
  foldr (fun d y => x *+ d - x *+ (if odd base then base./2 else 0)%N + shift y) 0 digits.
Fixpoint round base kind (coins : seq (seq nat)) (list : seq A) : A :=
  if (coins, list) is (c :: coins, x :: list)
  then times base kind c x + round base kind coins list else 0.
End Sums.

(** The chance that a list of classes passes a chain of stages, and then the exact tests.
    `passes i x` says whether some element of class x passes filter i. *)

Record group := Group {
  class :> zmodType; omega : {additive class -> class};
  exact_test : class -> bool; passes : nat -> class -> bool }.

Fixpoint acceptance (A : group) (chain : seq stage) (list : seq A) : rat :=
  let n := size list in
  match chain with
  | [::] => (all (@exact_test A) list)%:R
  | Filter i :: later => if all (passes i) list then acceptance later list else 0
  | Rounds count base length kind :: later =>
      \mean_(coins <- lists count (lists n (lists length (iota 0 base))))
      acceptance later [seq round (omega A) base kind c list | c <- coins]
  | Compress _ g q scatters buckets signed :: later =>
      let all_signs := lists n (signs signed) in
      \mean_(edge <- injections n (edges g q))
      \mean_(left_sign <- all_signs) \mean_(right_sign <- all_signs)
      \mean_(coins <- lists scatters (pairs (lists n (iota 0 buckets)) all_signs))
      acceptance later (compress g q buckets edge left_sign right_sign coins list)
  end.

(** The hypotheses. h is the cofactor, or what a filter leaves of it. *)

Definition no_prime_below (p h : nat) := forall r, prime r -> (r %| h -> p <= r)%N.
Definition allows_omega (A : group) (p h : nat) :=
  (forall x, omega A (omega A x) + omega A x + x = 0) /\
  (forall r, prime r -> r %| h -> r = p \/ 3 * (p - 1) ^ 2 < r)%N.

Record described (A : group) (known : facts) : Prop := {
  exact_test_is_right : forall x : A, exact_test x = (x == 0);
  cofactor_is_right : exists2 h, no_prime_below (least_prime known) h & forall x : A, x *+ h = 0;
  members_pass_filters : forall i, passes i (0 : A);
  filters_are_right : forall i f, List.nth_error (filters known) i = Some f -> exists h,
    [/\ no_prime_below (raised_prime f) h, forall x : A, passes i x -> x *+ h = 0
      & inert f -> allows_omega A (raised_prime f) h] }.

(** The claim. Each chunk has its own coins, and may be short. A point is bad if the class of one
    of its values is not zero. A batch with no bad point always passes, which also shows that no
    mean above is over an empty list. *)

Definition secure (known : facts) (p : plan) (bits : nat) :=
  forall A : group, described A known ->
  forall chunks : seq (seq A), all (fun chunk => size chunk <= values p * chunk_len p)%N chunks ->
  let accepted := \prod_(chunk <- chunks) acceptance (stages p) chunk in
  if has (has (fun x => x != 0)) chunks then accepted <= 2%:R ^- bits else accepted == 1.
