(* n rounds miss with probability at most m^−n, with coefficients in Z or in Z[ω]. *)
From mathcomp Require Import all_ssreflect all_algebra zify ring.
From BatchSubgroup Require Import Statement Mean Injections.
Set Implicit Arguments.
Unset Strict Implicit.
Import Order.TTheory GRing.Theory Num.Theory.
Local Open Scope ring_scope.

(* A multiple of a non-zero class vanishes only if it shares a prime with the cofactor. *)
Lemma shared_prime (A : zmodType) (x : A) d h : x != 0 -> (0 < d)%N -> x *+ d = 0 -> x *+ h = 0 ->
  exists r, [/\ prime r, r %| d & r %| h]%N.
Proof.
move=> bad pos xd xh; have [u _ /dvdnP[v uv]] := Bezoutl h pos.
have : x *+ gcdn d h = 0.
  have := congr1 (fun n => x *+ n) uv.
  by rewrite /= mulrnDr (mulnC u) (mulnC v) !mulrnA xd xh !mul0rn addr0.
have : (0 < gcdn d h)%N by rewrite gcdn_gt0 pos.
rewrite leq_eqVlt => /predU1P[<- /eqP|/pdivP[r pr]]; first by rewrite (negbTE bad).
by rewrite dvdn_gcd => /andP[]; exists r.
Qed.

Lemma order_at_least (A : zmodType) (x : A) p h d :
  no_prime_below p h -> x *+ h = 0 -> x != 0 -> (0 < d < p)%N -> x *+ d != 0.
Proof.
move=> rough xh bad /andP[pos small]; apply/eqP => xd.
have [r [pr /(dvdn_leq pos) rd /(rough r pr)]] := shared_prime bad pos xd xh; lia.
Qed.

Lemma sum_of_cubes (R : comRingType) (x y : R) :
  x ^+ 3 - (- y) ^+ 3 = (x + y) * (x * x - x * y + y * y).
Proof. by ring. Qed.

(* A prime p ≡ 2 mod 3 is inert, because cubing is injective modulo p. *)
Lemma inert_prime p (a b : int) : prime p -> (p %% 3 = 2)%N ->
  (p %| `|(a * a - a * b + b * b)%R|)%N -> (p %| `|a|)%N && (p %| `|b|)%N.
Proof.
move=> pr two; have zero (n : int) : (p %| `|n|)%N = (n%:~R == 0 :> 'F_p).
  by rewrite (dvdn_charf (char_Fp pr)); case: n => n //; rewrite NegzE mulrNz oppr_eq0.
rewrite !zero rmorphD rmorphB !rmorphM /=; move: (a%:~R) (b%:~R) => x y /eqP norm.
have root (z : 'F_p) : (z ^+ 3) ^+ (2 * (p %/ 3) + 1) = z.
  have fermat : z ^+ p = z by rewrite -[z]natr_Zp -natrX -Fp_nat_mod // fermat_little // Fp_nat_mod.
  rewrite -exprM (_ : 3 * _ = p + p.-1)%N; last by lia.
  by rewrite exprD fermat -exprS prednK ?prime_gt0.
have opposite : x = - y.
  rewrite -[x]root -[- y]root; congr (_ ^+ _); apply/eqP; rewrite -subr_eq0.
  by rewrite sum_of_cubes norm mulr0.
have : 3%:R * (y * y) == 0.
  by rewrite -[X in _ == X]norm opposite mulrNN mulNr opprK mulr_natl !mulrSr add0r.
rewrite !mulf_eq0 -(dvdn_charf (char_Fp pr)) dvdn_prime2 // opposite oppr_eq0 orbb andbb.
by case/orP=> // /eqP three; exfalso; clear -two three; lia.
Qed.

Lemma norm_range (a b : int) m : (`|a| <= m)%N -> (`|b| <= m)%N ->
  (a = 0 /\ b = 0) \/ exists2 n : nat, a * a - a * b + b * b = n & (0 < n <= 3 * m ^ 2)%N.
Proof.
move=> sa sb; have [/andP[/eqP -> /eqP ->]|nonzero] := boolP ((a == 0) && (b == 0));
  [by left|right].
have := leq_mul sa sa; have := leq_mul sb sb; have := leq_mul sa sb; rewrite -mulnn -!abszM.
have : 2%:R * (a * a - a * b + b * b) = a * a + b * b + (a - b) ^+ 2 by ring.
have := sqr_ge0 (a - b); have : 0 < a * a + b * b.
  by rewrite -!expr2 lt0r paddr_eq0 ?addr_ge0 ?sqr_ge0 // !sqrf_eq0 nonzero.
move: (a * a) (a * b) (b * b) (_ ^+ 2) (m * m)%N; clear => aa ab bb d mm *.
by exists `|(aa - ab + bb)%R|%N; lia.
Qed.

Section Rounds.
Variables (A : zmodType) (omega : {additive A -> A}) (base : nat).
Local Notation digits length := (lists length (iota 0 base)).
Local Notation times := (times omega base).
Local Notation round := (round omega base).

(* Different coefficients give different multiples of x. *)
Definition separates kind length x := {in digits length &, injective (times kind ^~ x)}.

Lemma one_round kind length list target :
  has (fun x => x != 0) list -> {in list, forall x, x != 0 -> separates kind length x} ->
  \mean_(c <- lists (size list) (digits length)) chance (round kind c list == target)
    <= (base ^ length)%:R^-1.
Proof.
have pos : 0 <= (base ^ length)%:R^-1 :> rat by rewrite invr_ge0 ler0n.
elim: list target => // x list IH target /orP[bad|later] apart; rewrite mean_cons.
  rewrite mean_swap; apply: mean_le => // c _.
  rewrite -[in X in _ <= X](size_iota 0 base) -size_lists.
  apply: mean_unique => [|d d' dd dd' /= /eqP <- /eqP /addIr /esym].
    by rewrite lists_uniq ?iota_uniq.
  by apply: apart; rewrite ?mem_head.
apply: mean_le => // d _; apply: le_trans (IH (target - times kind d x) later _).
  by apply: ler_mean => c _; apply: chance_le => /= /eqP <-; rewrite addrC addKr.
by move=> y ly; apply: apart; rewrite inE ly orbT.
Qed.

Theorem rounds_miss kind length count list :
  has (fun x => x != 0) list -> {in list, forall x, x != 0 -> separates kind length x} ->
  \mean_(coins <- lists count (lists (size list) (digits length)))
    chance (all (fun x => x == 0) [seq round kind c list | c <- coins])
    <= base%:R^-1 ^+ (length * count).
Proof.
move=> bad apart; under eq_mean do rewrite all_map.
rewrite mean_all exprM (exprVn _ length) -natrX ler_expn2r ?nnegrE ?invr_ge0 ?ler0n ?one_round //.
by apply: mean_ge0 => c; apply: chance_ge0.
Qed.

Definition number (c : seq nat) := foldr (fun d n => d + n * base)%N 0%N c.

Lemma number_small length c : c \in digits length -> (number c < base ^ length)%N.
Proof.
rewrite mem_below => /andP[/eqP <-]; elim: c => //= d c IH /andP[small /IH].
by rewrite expnS; nia.
Qed.

Lemma number_inj length : {in digits length &, injective number}.
Proof.
move=> c c'; rewrite !mem_below => /andP[/eqP <-] + /andP[/eqP].
elim: c c' => [|d c IH] [|d' c'] //= /andP[small sc] [len] /andP[small' sc'].
move/(congr1 (edivn^~ base)); rewrite ![(_ + _ * _)%N]addnC !edivn_eq //.
by case=> /IH -> // ->.
Qed.

Lemma times_integers c x :
  times Integers c x = x *+ number c + times Integers (nseq (size c) 0%N) x.
Proof.
elim: c => [|d c] /=; first by rewrite addr0.
by move=> ->; rewrite sub0r mulrnDl mulrnDr mulrnA addrACA.
Qed.

Lemma integers_separate p h length x : no_prime_below p h -> (base ^ length <= p)%N ->
  x *+ h = 0 -> x != 0 -> separates Integers length x.
Proof.
move=> rough small xh bad c c' dc dc'.
rewrite times_integers [RHS]times_integers (lists_size dc) (lists_size dc') => /addIr same.
apply: (number_inj dc dc'); move: same (number_small dc) (number_small dc').
move: (number c) (number c') => n n'; wlog le : n n' / (n' <= n)%N => [sym|] same lt lt'.
  by case/orP: (leq_total n' n) => le; [apply: sym | apply/esym/sym].
have := order_at_least (d := n - n') rough xh bad; rewrite mulrnBr // same subrr eqxx /=; lia.
Qed.

Hypothesis cube_root : forall x, omega (omega x) + omega x + x = 0.

Lemma norm_kills x (a b : int) : x *~ a + omega x *~ b = 0 -> x *~ (a * a - a * b + b * b) = 0.
Proof.
move=> killed; pose mix u v := x *~ u + omega x *~ v.
have mixD u v u' v' : mix u v + mix u' v' = mix (u + u') (v + v').
  by rewrite /mix addrACA !mulrzDl.
have mixM u v n : mix u v *~ n = mix (u * n) (v * n) by rewrite /mix mulrzDr !mulrzA.
have turned : mix (- b) (a - b) = 0.
  rewrite -(raddf0 omega) -killed raddfD !raddfMz.
  have /eqP := cube_root x; rewrite -addrA addr_eq0 => /eqP ->.
  by rewrite /mix mulNrz mulrzDr mulrzBr mulrNz opprD addrC addrA.
have : mix a b *~ (a - b) + mix (- b) (a - b) *~ (- b) = 0.
  by rewrite turned [mix a b]killed !mul0rz addr0.
rewrite !mixM mixD (_ : b * _ + _ = 0); last by ring.
by rewrite /mix mulr0z addr0 => <-; congr (_ *~ _); ring.
Qed.

Lemma eisenstein_separates h x : prime base -> (base %% 3 = 2)%N ->
  (forall r, prime r -> r %| h -> r = base \/ 3 * (base - 1) ^ 2 < r)%N ->
  x *+ h = 0 -> x != 0 -> separates Eisenstein 2 x.
Proof.
move=> pr two others xh bad c c'; rewrite !mem_below.
case: c c' => [|u [|v []]] // [|u' [|v' []]] //= /and3P[su sv _] /and3P[su' sv' _].
rewrite raddf0 !addr0 !raddfB !raddfMn addrACA [RHS]addrACA => /addIr same.
pose a := u%:Z - u'%:Z; pose b := v%:Z - v'%:Z.
suff: a = 0 /\ b = 0 by rewrite /a /b => -[? ?]; congr [:: _; _]; lia.
have /norm_kills : x *~ a + omega x *~ b = 0.
  by rewrite !mulrzBr -!pmulrn addrACA -opprD same subrr.
have [||//|[n norm /andP[pos small]]] := @norm_range a b (base - 1);
  try by rewrite /a /b; clear -su sv su' sv'; lia.
have := @inert_prime base a b pr two; rewrite norm -pmulrn => inert killed.
have [r [prime_r rn /(others r prime_r) [eq|large]]] := shared_prime bad pos killed xh.
  by move: rn; rewrite eq => /inert; rewrite /dvdn !modn_small /a /b; clear -su sv su' sv'; lia.
by have := leq_trans (dvdn_leq pos rn) small; rewrite leqNgt large.
Qed.
End Rounds.
