(* A pattern on u vertices, all of degree 2 or more, has at most q^u embeddings in a graph of degree
   q and girth g = 2d + 4. The proof gives each embedding a code below q^u. *)
From mathcomp Require Import all_ssreflect zify.
Set Implicit Arguments.
Unset Strict Implicit.

Section Embeddings.
Variables (U : finType) (pat : rel U).
Hypothesis pat_sym : symmetric pat.
Hypothesis pat_irr : irreflexive pat.
Hypothesis pat_deg : forall x w, exists2 z, pat x z & z != w.

Variables (V : eqType) (adj : rel V) (port name : V -> nat) (q d : nat).
Hypothesis q_pos : 0 < q.
Hypothesis port_small : forall v, port v < q.
Hypothesis by_port : forall v w w', adj v w -> adj v w' -> port w = port w' -> w = w'.
Hypothesis long_cycles : forall c, cycle adj c -> 2 < size c -> d.+2 <= size c.
Hypothesis one_path : forall x y s t, size s = d -> size t = d ->
  path adj x (rcons s y) -> path adj x (rcons t y) ->
  uniq (x :: rcons s y) -> uniq (x :: rcons t y) -> s = t.

(* E lists the embeddings. Each keeps a vertex on its side, where it has one of q^(d + 1) names. *)
Variables (X : eqType) (E : seq X) (image : X -> U -> V).
Hypothesis no_repeats : uniq E.
Hypothesis by_image : {in E &, forall f f', image f =1 image f' -> f = f'}.
Hypothesis vertices_kept : forall f, f \in E -> injective (image f).
Hypothesis edges_kept : forall f, f \in E -> {homo image f : u v / pat u v >-> adj u v}.
Hypothesis name_small : forall f u, f \in E -> name (image f u) < q ^ d.+1.
Hypothesis by_name : forall f f' u, name (image f u) = name (image f' u) -> image f u = image f' u.

(* A number below n tells where the vertices of S go. *)
Definition coded (S : seq U) n := exists2 code : X -> nat,
  {in E, forall f, code f < n} &
  forall f f', f \in E -> f' \in E -> code f = code f' -> {in S, image f =1 image f'}.

Lemma coded_sub S T n : {subset T <= S} -> coded S n -> coded T n.
Proof. by move=> sub [code lt det]; exists code => // f f' Ef Ef' eq u /sub; apply: det. Qed.

Lemma coded_step S n u b (digit : X -> nat) : {in E, forall f, digit f < b} ->
  (forall f f', f \in E -> f' \in E -> {in S, image f =1 image f'} -> digit f = digit f' ->
     image f u = image f' u) ->
  coded S n -> coded (u :: S) (n * b).
Proof.
move=> small known [code lt det]; exists (fun f => code f * b + digit f) => [f Ef|f f' Ef Ef' eq].
  by have := lt f Ef; have := small f Ef; nia.
have := congr1 (edivn^~ b) eq; rewrite /= !edivn_eq ?small // => -[/(det _ _ Ef Ef') same eqd] v.
by rewrite inE => /predU1P[->|/same //]; apply: known.
Qed.

Lemma coded_root S n u : coded S n -> coded (u :: S) (n * q ^ d.+1).
Proof.
apply: (@coded_step _ _ _ _ (fun f => name (image f u))) => [f|f f' _ _ _].
  exact: name_small.
exact: by_name.
Qed.

Lemma coded_next S n v u : v \in S -> pat v u -> coded S n -> coded (u :: S) (n * q).
Proof.
move=> Sv vu; apply: (@coded_step _ _ _ _ (fun f => port (image f u))) => [f _ //|f f' Ef Ef' same].
by apply: by_port (edges_kept Ef vu) _; rewrite same // edges_kept.
Qed.

Lemma coded_path p : forall S n x, x \in S -> path pat x p ->
  coded S n -> coded (p ++ S) (n * q ^ size p).
Proof.
elim: p => [|y p IH] S n x Sx /=; first by rewrite muln1.
case/andP=> xy yp /(coded_next Sx xy) /(IH _ _ y (mem_head _ _) yp).
by rewrite expnS mulnA; apply: coded_sub => z; rewrite !(inE, mem_cat) orbCA.
Qed.

Lemma coded_forced S n x y s : x \in S -> y \in S -> size s = d ->
  path pat x (rcons s y) -> uniq (x :: rcons s y) -> coded S n -> coded (s ++ S) n.
Proof.
move=> Sx Sy ds ps us [code lt det]; exists code => // f f' Ef Ef' /(det _ _ Ef Ef') same u.
rewrite mem_cat => /orP[|/same //]; move: u; apply/eq_in_map.
have img h : h \in E -> let t := rcons (map (image h) s) (image h y) in
    path adj (image h x) t /\ uniq (image h x :: t).
  move=> Eh t; rewrite /t -map_rcons -map_cons (map_inj_uniq (vertices_kept Eh)).
  by split=> //; apply: homo_path (edges_kept Eh) ps.
have [p1 u1] := img _ Ef; have [] := img _ Ef'; rewrite -(same _ Sx) -(same _ Sy) => p2 u2.
by apply: one_path p1 p2 u1 u2; rewrite size_map.
Qed.

Lemma coded_cycle S n c : cycle pat c -> uniq c -> d.+2 <= size c ->
  coded S n -> coded (c ++ S) (n * q ^ size c).
Proof.
case: c => // y r + + long.
have [p [s [-> ds p0]]] : exists p s, [/\ r = p ++ s, size s = d & 0 < size p].
  exists (take (size r - d) r), (drop (size r - d) r).
  by rewrite cat_take_drop size_drop size_takel ?leq_subr //; split=> //; move: long => /=; lia.
rewrite [cycle _ _]/= rcons_cat cat_path => /andP[yp ps] uc start.
have root : coded (y :: S) (n * q ^ d.+1).
  exact: coded_root.
have px : last y p \in p by case: (p) p0 => // z t _; rewrite /= mem_last.
have us : uniq (last y p :: rcons s y).
  move: uc; rewrite -(rot_uniq 1) rot1_cons rcons_cat cat_uniq => /and3P[_ /hasPn out us].
  by rewrite /= us andbT; apply: contraL px => /out.
have around := coded_path (mem_head _ _) yp root.
have -> : n * q ^ size (y :: p ++ s) = n * q ^ d.+1 * q ^ size p.
  by rewrite -mulnA -expnD /= size_cat ds addSn addnC.
have in1 : last y p \in p ++ y :: S by rewrite mem_cat px.
have in2 : y \in p ++ y :: S by rewrite mem_cat mem_head orbT.
apply: coded_sub (coded_forced in1 in2 ds ps us around) => z.
by rewrite !(inE, mem_cat); case: (z == y); case: (z \in p); case: (z \in s).
Qed.

Lemma uniq_size (s : seq U) : uniq s -> size s <= #|U|.
Proof. by move/card_uniqP <-; apply: max_card. Qed.

(* A path outside S grows until it meets S or itself. *)
Lemma grow (S : seq U) k : forall x p, #|U| <= size p + k -> uniq ((x :: p) ++ S) -> path pat x p ->
  (exists v u, [/\ v \in S, u \notin S & pat v u]) \/
  (exists c, [/\ cycle pat c, uniq (c ++ S) & 2 < size c]).
Proof.
elim: k => [|k IH] x p room up xp.
  by have := leq_trans (uniq_size up) room; rewrite size_cat /= addn0 addSn ltnNge leq_addr.
have [z xz nz] := pat_deg x (head x p).
case Sz : (z \in S).
  left; exists z, x; split; rewrite // 1?pat_sym //.
  by move: up; rewrite /= mem_cat negb_or => /andP[/andP[]].
case pz : (z \in p); last first.
  apply: (IH z (x :: p)); [by rewrite /= addSnnS | | by rewrite /= pat_sym xz].
  rewrite cat_cons cons_uniq up mem_cat inE Sz pz !orbF andbT.
  by apply: contraTneq xz => ->; rewrite pat_irr.
right; move: nz up xp; case/splitPr: pz => a b nz up xp; exists (x :: rcons a z); split.
- by move: xp; rewrite /= !rcons_path last_rcons cat_path /= (pat_sym z) xz => /and3P[-> ->].
- apply: subseq_uniq up; apply: cat_subseq (subseq_refl _).
  by rewrite -cat_rcons -cat_cons prefix_subseq.
- by rewrite /= size_rcons; case: (a) nz => //=; rewrite eqxx.
Qed.

Lemma coded_all n : coded (enum U) n -> size E <= n.
Proof.
case=> code lt det; rewrite -(size_map code) -[n](size_iota 0); apply: uniq_leq_size.
  rewrite map_inj_in_uniq // => f f' Ef Ef' eq.
  by apply: by_image => // u; apply: det; rewrite ?mem_enum.
by move=> m /mapP[f]; rewrite mem_iota => /lt ? ->.
Qed.

Theorem few_embeddings : size E <= q ^ #|U|.
Proof.
have [/hasP[f0 /edges_kept hom _]|] := boolP (has predT E); last by case: E.
suff main k S : #|U| < size S + k -> uniq S -> coded S (q ^ size S) -> size E <= q ^ #|U|.
  by apply: (main #|U|.+1 [::]) => //; exists (fun=> 0).
elim: k S => [|k IH] S room uS cS; first by rewrite addn0 ltnNge uniq_size in room.
case: (pickP (fun x => x \notin S)) => [x Sx|full]; last first.
  apply: leq_trans (leq_pexp2l q_pos (uniq_size uS)); apply: coded_all.
  by apply: coded_sub cS => x _; apply/negbFE/full.
have ux : uniq ([:: x] ++ S) by rewrite /= Sx.
case: (@grow S #|U| x [::] (leqnn _) ux isT) => [[v [u [Sv Su vu]]]|[c [cc uc c3]]].
  apply: (IH (u :: S)); rewrite /= ?addSnnS ?Su // expnSr.
  exact: coded_next Sv vu cS.
apply: (IH (c ++ S)); rewrite // size_cat.
  by move: room c3; set a := size S; set b := size c; set u := #|U|; lia.
rewrite addnC expnD; apply: coded_cycle cS => //; first by move: uc; rewrite cat_uniq => /andP[].
by rewrite -(size_map (image f0)) long_cycles ?size_map //; apply: (homo_cycle hom).
Qed.
End Embeddings.
