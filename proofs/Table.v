(* The check of `sound` agrees with `certify` of src/bounds on the plans that Rust tests wrote out. *)
From mathcomp Require Import all_ssreflect.
From BatchSubgroup Require Import Statement Certify Sound DefaultPlans OtherPlans FaultyPlans.

Definition plans := default_plans ++ other_plans ++ twins.

(* Each plan is listed with the highest level that the Rust code grants it. *)
Definition same_level '(known, plan, bits) :=
  let meets := certify known plan in meets bits && ~~ meets bits.+1.

Theorem the_levels_agree : all same_level plans.
Proof. by vm_cast_no_check (erefl true). Qed.

Theorem real_plans_are_secure known plan bits :
  List.In (known, plan, bits) plans -> secure known plan bits.
Proof.
elim: plans the_levels_agree => // row rest IH /andP[first /IH later] [same|//].
by apply: sound; move: first; rewrite same => /andP[].
Qed.

Theorem the_faults_agree : all (fun '(known, plan, bits) => ~~ certify known plan bits) faulty_plans.
Proof. by vm_cast_no_check (erefl true). Qed.
