// library_table GAME UPTO: the least processor time of a few tables, and the sum of the values.
#include <algorithm>
#include <ctime>
#include <iostream>
#include <numeric>

#include "boyi/table.hpp"

int main(int argc, char** argv) try {
  if (argc != 3) return 2;
  constexpr int rounds = 5;
  const boyi::Game game(argv[1]);
  double least = 1e9;
  std::int64_t sum = 0;
  for (int round = 0; round < rounds; ++round) {
    const std::clock_t start = std::clock();
    const boyi::GrundyTable table = boyi::grundy_table(game, boyi::parse_number(argv[2]));
    least = std::min(least, static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC);
    sum = std::reduce(table.values.begin(), table.values.end(), std::int64_t{0});
  }
  std::cout << least << ' ' << sum << '\n';
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
