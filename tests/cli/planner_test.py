"""What one question leaves behind serves the next, and never misleads it."""
import json
import pathlib
import unittest

from harness import IS_SANITIZED, CliTest

ODD_AMOUNTS = "2 * k * k + 1"  # Each is odd, so the parity decides. No linear rule says them.


class Planner(CliTest):
    @unittest.skipIf(IS_SANITIZED, "it needs a conjecture")
    def test_a_box_that_was_left_half_solved_answers_nothing(self):
        pathlib.Path("two.game").write_text(
            f"position a, b\ntake ({ODD_AMOUNTS}, 0) for k in 0..\ntake (0, {ODD_AMOUNTS}) for k in 0..\n")
        cases = [(3000, 3), (10**15, 10**15 + 1), *((3000 - i, i % 4) for i in range(50))]
        done = self.boyi("batch two.game --guess", "".join(f"{a} {b}\n" for a, b in cases))
        self.assertEqual(done.stdout.split(), [str((a + b) % 2) for a, b in cases])

    @unittest.skipIf(IS_SANITIZED, "it needs a conjecture")
    def test_a_sum_may_rest_on_conjectured_values(self):
        pathlib.Path("odd.game").write_text(f"position n\ntake ({ODD_AMOUNTS}) for k in 0..\n")
        for words, winner in (("10^30+1 10^31", "first"), ("10^30+1 + nim 1", "second")):
            found = json.loads(self.boyi(f"solve odd.game {words} --guess --json --max-moves 0").stdout)
            self.assertEqual((found["winner"], found["basis"]), (winner, "conjectured"))

    def test_a_count_of_heaps_is_never_rounded(self):
        done = self.boyi("losing nim --heaps 10^20 --upto 3 --ordered --count --mod 10^9+7", code=2)
        self.assertIn("10^18 at most", done.stderr)

    def test_no_guess_is_advised_where_the_values_are_proved(self):
        done = self.boyi("losing kayles --upto 100 --count --heaps 10^18 --mod 7", code=1)
        self.assertNotIn("guess", done.stderr)


if __name__ == "__main__":
    unittest.main()
