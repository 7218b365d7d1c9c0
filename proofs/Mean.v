(* Means over lists of coins, and how lists of coins split. *)
From mathcomp Require Import all_ssreflect all_algebra zify.
From BatchSubgroup Require Import Statement.
Set Implicit Arguments.
Unset Strict Implicit.
Import Order.TTheory GRing.Theory Num.Theory.
Local Open Scope ring_scope.

Definition chance (b : bool) : rat := b%:R.

Lemma chance_ge0 b : 0 <= chance b. Proof. exact: ler0n. Qed.
Lemma chance_le1 b : chance b <= 1. Proof. by case: b. Qed.
Lemma chance_and a b : chance (a && b) = chance a * chance b.
Proof. by rewrite /chance -natrM mulnb. Qed.
Lemma chance_le (a b : bool) : (a -> b) -> chance a <= chance b.
Proof. by case: a b => [] [] // /(_ isT). Qed.

Lemma sum_const T (s : seq T) (a : rat) : \sum_(x <- s) a = (size s)%:R * a.
Proof. by rewrite big_const_seq count_predT iter_addr_0 mulr_natl. Qed.

Lemma sum_chance T (s : seq T) (P : pred T) : \sum_(x <- s) chance (P x) = (count P s)%:R.
Proof. by elim: s => [|x s IH]; rewrite ?big_nil // big_cons IH -natrD. Qed.

Lemma ler_sum_in (T : eqType) (s : seq T) (f g : T -> rat) :
  (forall x, x \in s -> f x <= g x) -> \sum_(x <- s) f x <= \sum_(x <- s) g x.
Proof. by move=> le; rewrite !big_seq; apply: ler_sum. Qed.

Section Mean.
Variable T : eqType.
Implicit Types (s : seq T) (f g : T -> rat).

Lemma eq_mean s f g : (forall x, x \in s -> f x = g x) -> mean s f = mean s g.
Proof. by move=> eq; rewrite /mean (eq_big_seq _ eq). Qed.

Lemma ler_mean s f g : (forall x, x \in s -> f x <= g x) -> mean s f <= mean s g.
Proof. by move=> le; rewrite ler_wpmul2r ?invr_ge0 ?ler0n ?ler_sum_in. Qed.

Lemma mean_const s a : (0 < size s)%N -> \mean_(x <- s) a = a.
Proof. by move=> pos; rewrite /mean sum_const mulrC mulKf // pnatr_eq0 -lt0n. Qed.

Lemma mean_is s f a : (0 < size s)%N -> (forall x, x \in s -> f x = a) -> mean s f = a.
Proof. by move=> pos /eq_mean ->; apply: mean_const. Qed.

Lemma mean_ge0 s f : (forall x, 0 <= f x) -> 0 <= mean s f.
Proof. by move=> pos; rewrite divr_ge0 ?ler0n ?sumr_ge0. Qed.

Lemma mean_le s f a : 0 <= a -> (forall x, x \in s -> f x <= a) -> mean s f <= a.
Proof.
move=> pos /ler_mean /le_trans; apply.
by case: s => [|x s]; [rewrite /mean big_nil mul0r | rewrite mean_const].
Qed.

Lemma meanD s f g : \mean_(x <- s) (f x + g x) = mean s f + mean s g.
Proof. by rewrite /mean big_split mulrDl. Qed.

Lemma mean_leD s f g a :
  0 <= a -> (forall x, x \in s -> f x <= g x + a) -> mean s f <= mean s g + a.
Proof. by move=> pos /ler_mean /le_trans; apply; rewrite meanD ler_add2l mean_le. Qed.

Lemma meanMl s a f : \mean_(x <- s) (a * f x) = a * mean s f.
Proof. by rewrite /mean -mulr_sumr mulrA. Qed.

Lemma meanMr s a f : \mean_(x <- s) (f x * a) = mean s f * a.
Proof. by rewrite /mean -mulr_suml mulrAC. Qed.

Lemma mean_sum s I (r : seq I) (f : I -> T -> rat) :
  \mean_(x <- s) \sum_(i <- r) f i x = \sum_(i <- r) mean s (f i).
Proof. by rewrite /mean exchange_big mulr_suml. Qed.

Lemma mean_one (x : T) f : mean [:: x] f = f x.
Proof. by rewrite /mean big_seq1 divr1. Qed.

Lemma mean_unique s (P : pred T) : uniq s -> {in s &, forall x y, P x -> P y -> x = y} ->
  \mean_(x <- s) chance (P x) <= (size s)%:R^-1.
Proof.
move=> us one; rewrite /mean sum_chance ler_pimull ?invr_ge0 ?ler0n // lern1.
have [/hasP[x sx Px]|] := boolP (has P s); last by rewrite has_count; case: count.
rewrite -size_filter -[1%N]/(size [:: x]) uniq_leq_size ?filter_uniq // => y.
by rewrite mem_filter inE => /andP[Py sy]; apply/eqP/one.
Qed.
End Mean.

Lemma mean_swap (S T : eqType) (s : seq S) (t : seq T) f :
  \mean_(x <- s) \mean_(y <- t) f x y = \mean_(y <- t) \mean_(x <- s) f x y.
Proof. by rewrite meanMr mean_sum. Qed.

Lemma mean_allpairs (S T U : eqType) (join : S -> T -> U) s t f :
  mean [seq join x y | x <- s, y <- t] f = \mean_(x <- s) \mean_(y <- t) f (join x y).
Proof. by rewrite meanMr /mean big_allpairs_dep size_allpairs natrM invfM mulrA. Qed.

(* The entries that a mask leaves out. *)
Definition unmask T (m : bitseq) (s : seq T) := mask (map negb m) s.

Lemma perm_masks (T : eqType) m (s : seq T) :
  size m = size s -> perm_eq (unmask m s ++ mask m s) s.
Proof.
elim: m s => [|b m IH] [|x s] //= [/IH]; rewrite /unmask; case: b => /=; last by rewrite perm_cons.
by rewrite -cat1s perm_catCA /= perm_cons.
Qed.

Section Lists.
Variables (T : eqType) (s : seq T).

Lemma size_lists n : size (lists n s) = (size s ^ n)%N.
Proof. by elim: n => //= n IH; rewrite size_allpairs IH expnS. Qed.

Lemma mem_lists n c : (c \in lists n s) = (size c == n) && all (mem s) c.
Proof.
elim: n c => [|n IH] c /=; first by case: c.
apply/allpairsP/idP => [[[x d] /= [sx + ->]]|]; first by rewrite IH /= sx.
by case: c => //= x c /and3P[len sx sc]; exists (x, c); rewrite IH sc andbT.
Qed.

Lemma lists_size n c : c \in lists n s -> size c = n.
Proof. by rewrite mem_lists => /andP[/eqP]. Qed.

Lemma lists_uniq n : uniq s -> uniq (lists n s).
Proof. by move=> us; elim: n => //= n IH; apply: allpairs_uniq => // -[x c] [y d] _ _ [-> ->]. Qed.

Lemma mean_cons n f : mean (lists n.+1 s) f = \mean_(x <- s) \mean_(c <- lists n s) f (x :: c).
Proof. exact: mean_allpairs. Qed.

Lemma mean_cat m n f :
  mean (lists (m + n) s) f = \mean_(c <- lists m s) \mean_(d <- lists n s) f (c ++ d).
Proof.
elim: m f => [|m IH] f; first by rewrite mean_one.
by rewrite addSn !mean_cons; apply: eq_mean => x _; rewrite IH.
Qed.

Lemma mean_mask m f :
  \mean_(c <- lists (size m) s) f (unmask m c) (mask m c) =
  \mean_(d <- lists (count negb m) s) \mean_(c <- lists (count id m) s) f d c.
Proof.
elim: m f => [|[] m IH] f; first by rewrite !mean_one.
  rewrite mean_cons; under [RHS]eq_mean do rewrite mean_cons.
  by rewrite [RHS]mean_swap; apply: eq_mean => x _; apply: (IH (fun d c => f d (x :: c))).
by rewrite !mean_cons; apply: eq_mean => x _; apply: (IH (fun d => f (x :: d))).
Qed.

Lemma mean_all n (P : pred T) :
  \mean_(c <- lists n s) chance (all P c) = (\mean_(x <- s) chance (P x)) ^+ n.
Proof.
elim: n => [|n IH]; first by rewrite mean_one.
rewrite mean_cons exprS -IH -meanMr; apply: eq_mean => x _.
by rewrite -meanMl; apply: eq_mean => c _; apply: chance_and.
Qed.

(* Each entry of a list without repeats has one choice fewer than the last. *)
Lemma count_fresh n d : uniq s -> uniq d -> {subset d <= s} ->
  count (fun c => uniq (c ++ d)) (lists n s) = (size s - size d) ^_ n.
Proof.
move=> us; elim: n d => [|n IH] d ud ds /=; first by rewrite ud.
rewrite count_flatten sumnE !big_map ffactnS -subnS.
rewrite (eq_big_seq (fun x => (x \notin d) * (size s - (size d).+1) ^_ n)%N) => [|x sx].
  rewrite -big_distrl /= -big_mkcond sum1_count; congr (_ * _)%N.
  have <- : count (mem d) s = size d.
    rewrite -size_filter; apply/perm_size/uniq_perm; rewrite ?filter_uniq // => x.
    by rewrite mem_filter; apply/andb_idr/ds.
  by rewrite -(count_predC (mem d) s) addKn.
rewrite count_map; have [dx|dx] := boolP (x \in d).
  by rewrite (@eq_count _ _ pred0) ?count_pred0 // => c; rewrite /= mem_cat dx orbT.
rewrite mul1n -(IH (x :: d)) /= ?dx //; last by move=> y /predU1P[->|/ds].
by apply: eq_count => c; rewrite [RHS](uniq_catCA c [:: x] d).
Qed.
End Lists.

(* If f takes uniform values to uniform values, it does so entry by entry. *)
Lemma mean_map (S T : eqType) (s : seq S) (t : seq T) (f : S -> T) n F :
  (forall G, \mean_(x <- s) G (f x) = mean t G) ->
  \mean_(c <- lists n s) F (map f c) = mean (lists n t) F.
Proof.
move=> uniform; elim: n F => [|n IH] F; first by rewrite !mean_one.
by rewrite !mean_cons -uniform; apply: eq_mean => x _; rewrite -IH.
Qed.
