coach_name = Coach
coach_thinking = Réflexion…
coach_where = Où regarder
coach_explain = Expliquer
coach_apply = Appliquer
coach_applied = C’est fait.
coach_no_other_step = Il n’y a pas d’autre étape ici.
coach_incomplete_marks = Notes incomplètes
coach_not_quite = Pas tout à fait
coach_lesson = Leçon
coach_copy_chain = Copier la chaîne
coach_page = { $number }/{ $total }
coach_no_step = Aucune étape trouvée
coach_reveal_any = Révéler une case

coach_all_right = Jusqu’ici, tous vos chiffres sont justes.
coach_mistakes =
    { $count ->
        [one] Le chiffre entouré diffère de la solution.
       *[other] Les { $count } chiffres entourés diffèrent de la solution.
    }
coach_rewound = Retour avant la première erreur.
coach_already_right = Cette case est déjà juste.

analysis_name = Analyse
analysis_path_tab = Chemin
analysis_steps_tab = Étapes ici
analysis_links_tab = Liens
analysis_path = Chemin de résolution
analysis_count = { $count } dans la liste.
analysis_no_step = Le coach n’a aucune étape à proposer ici.
analysis_solved = Il ne reste aucune case à résoudre.
analysis_singles =
    { $count ->
        [0] Il n’y a pas de singleton ici.
        [one] Un singleton placé.
       *[other] { $count } singletons placés.
    }

links_begin = Sélectionnez une case, puis l’un de ses candidats.
links_select = Sélectionnez une case vide, puis un candidat ici.
links_to = Relier à
links_candidate = { $digit } en { $cell }
links_kind = Type de lien
links_strong = Fort
links_weak = Faible
links_take_back = Retirer le dernier
links_clear = Effacer les liens

step_position = La position. { $rows }
step_row = Dans { $house } : { $squares }.
step_blank = vide
step_chain = La chaîne, lien par lien
step_summary = Résumé
step_page = { $number } sur { $total }
step_conclusion = Conclusion
step_previous = Précédent
step_next = Suivant
step_link_before = Lien précédent
step_link_after = Lien suivant
