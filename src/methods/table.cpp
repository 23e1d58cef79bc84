// Each row is the file of that name in this folder.
#include "methods/table.hpp"

namespace boyi {

extern const MethodMaker by_apply_conjecture, by_automaton_of_proof, by_backward_search,
    by_check_guess, by_claim_as_cases, by_claim_as_guess, by_claim_on_cases, by_claim_on_lists,
    by_claim_on_proof, by_claim_on_theorem, by_compile_formula, by_conjecture, by_conjecture_cases,
    by_conjecture_list, by_count_down, by_cut_automaton, by_describe, by_describe_cases,
    by_ferguson, by_find_all_moves, by_find_distance, by_find_strategy, by_first_to_end,
    by_fit_formula, by_fit_list_formula, by_fit_shifts, by_fit_symmetric, by_grow_sample,
    by_heap_table, by_learn_automaton, by_least_unused, by_length_search, by_line_sieve,
    by_member_by_distance, by_member_formula, by_member_of_family, by_member_strategy,
    by_mend_guess, by_misere_search, by_move_together, by_observe, by_one_case, by_one_range,
    by_outcome_table, by_period, by_period_search, by_proof_of_values, by_prove_cases,
    by_prove_conjecture, by_prove_length, by_range_period, by_range_strategy, by_ray_sieve,
    by_read_proof, by_rule_of_columns, by_sample_lists, by_score_search, by_score_sweep, by_search,
    by_search_claim, by_select_from_set, by_select_members, by_sieve, by_sliding_window,
    by_solve_box, by_spell_out, by_split_cases, by_sprague_grundy, by_statement, by_sweep,
    by_take_totals, by_test_each, by_theorem, by_walsh_hadamard, by_winner_by_score,
    by_word_formula;

namespace {

constexpr MethodRow method_rows[] = {
    // One position, or many, by what needs no proof of its own. Of equal costs the earlier row
    // wins.
    {"theorem", Basis::theorem, &by_theorem},
    {"one range", Basis::theorem, &by_one_range},
    {"range period", Basis::theorem, &by_range_period},
    {"outcome table", Basis::search, &by_outcome_table},
    {"heap table", Basis::search, &by_heap_table},
    {"sprague grundy", Basis::theorem, &by_sprague_grundy},
    {"ferguson", Basis::theorem, &by_ferguson},
    {"length search", Basis::search, &by_length_search},
    {"search", Basis::search, &by_search},
    {"ray sieve", Basis::search, &by_ray_sieve},
    {"line sieve", Basis::search, &by_line_sieve},
    {"sieve", Basis::search, &by_sieve},
    {"sliding window", Basis::search, &by_sliding_window},
    {"sweep", Basis::search, &by_sweep},
    {"misere search", Basis::search, &by_misere_search},
    {"backward search", Basis::search, &by_backward_search},
    {"period search", Basis::search, &by_period_search},
    {"score sweep", Basis::search, &by_score_sweep},
    {"score search", Basis::search, &by_score_search},
    {"winner by score", Basis::theorem, &by_winner_by_score},
    {"move together", Basis::search, &by_move_together},
    {"first to end", Basis::search, &by_first_to_end},

    // Samples for the guessers.
    {"solve box", Basis::theorem, &by_solve_box},
    {"grow sample", Basis::search, &by_grow_sample},
    {"sample lists", Basis::search, &by_sample_lists},

    // Guesses, and their proofs.
    {"period", Basis::proved, &by_period},
    {"learn automaton", Basis::conjectured, &by_learn_automaton},
    {"fit formula", Basis::conjectured, &by_fit_formula},
    {"fit symmetric", Basis::conjectured, &by_fit_symmetric},
    {"fit shifts", Basis::conjectured, &by_fit_shifts},
    {"mend guess", Basis::conjectured, &by_mend_guess},
    {"check guess", Basis::proved, &by_check_guess},
    {"proof of values", Basis::proved, &by_proof_of_values},
    {"fit list formula", Basis::conjectured, &by_fit_list_formula},
    {"prove length", Basis::proved, &by_prove_length},
    {"spell out", Basis::theorem, &by_spell_out},

    // All values of some parameters.
    {"find distance", Basis::theorem, &by_find_distance},
    {"count down", Basis::proved, &by_count_down},
    {"member by distance", Basis::proved, &by_member_by_distance},
    {"split cases", Basis::search, &by_split_cases},
    {"prove cases", Basis::proved, &by_prove_cases},
    {"describe cases", Basis::proved, &by_describe_cases},
    {"conjecture cases", Basis::conjectured, &by_conjecture_cases},
    {"prove conjecture", Basis::proved, &by_prove_conjecture},
    {"member of family", Basis::proved, &by_member_of_family},

    // Patterns, and what follows from them.
    {"statement", Basis::theorem, &by_statement},
    {"describe", Basis::proved, &by_describe},
    {"rule of columns", Basis::proved, &by_rule_of_columns},
    {"least unused", Basis::proved, &by_least_unused},
    {"one case", Basis::proved, &by_one_case},
    {"observe", Basis::search, &by_observe},
    {"member formula", Basis::proved, &by_member_formula},
    {"conjecture", Basis::conjectured, &by_conjecture},
    {"conjecture list", Basis::conjectured, &by_conjecture_list},
    {"read proof", Basis::proved, &by_read_proof},
    {"apply conjecture", Basis::conjectured, &by_apply_conjecture},
    {"automaton of proof", Basis::proved, &by_automaton_of_proof},
    {"compile formula", Basis::theorem, &by_compile_formula},
    {"word formula", Basis::theorem, &by_word_formula},

    // How to win.
    {"range strategy", Basis::proved, &by_range_strategy},
    {"find strategy", Basis::proved, &by_find_strategy},
    {"find all moves", Basis::proved, &by_find_all_moves},
    {"member strategy", Basis::proved, &by_member_strategy},

    // A user's claim.
    {"search claim", Basis::search, &by_search_claim},
    {"claim on theorem", Basis::theorem, &by_claim_on_theorem},
    {"claim on proof", Basis::proved, &by_claim_on_proof},
    {"claim as guess", Basis::proved, &by_claim_as_guess},
    {"claim on cases", Basis::proved, &by_claim_on_cases},
    {"claim as cases", Basis::proved, &by_claim_as_cases},
    {"claim on lists", Basis::search, &by_claim_on_lists},

    // A selection of positions.
    {"select from set", Basis::theorem, &by_select_from_set},
    {"take totals", Basis::theorem, &by_take_totals},
    {"walsh hadamard", Basis::theorem, &by_walsh_hadamard},
    {"cut automaton", Basis::theorem, &by_cut_automaton},
    {"select members", Basis::theorem, &by_select_members},
    {"test each", Basis::theorem, &by_test_each},
};

}  // namespace

std::span<const MethodRow> method_table() { return method_rows; }

}  // namespace boyi
