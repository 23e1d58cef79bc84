#include <boyi/boyi.hpp>
#include <iostream>

int main() {
  const boyi::Game game("wythoff");
  const boyi::Answer answer = boyi::solve(game, {5, 8});
  std::cout << (answer.winner == boyi::Player::first ? "first" : "second") << " player wins\n";
  for (const boyi::Move& move : answer.moves) {
    std::cout << boyi::to_string(move.to[0]) << '\n';
  }
}
