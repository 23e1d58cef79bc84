// Wythoff's Grundy values by a bit-set mex for each cell. Prints the last row.
//   wythoff_table SIDE
#include <bit>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <vector>

int main(int argc, char** argv) {
  const std::size_t side = argc > 1 ? std::strtoul(argv[1], nullptr, 10) : 1;
  using Sets = std::vector<std::vector<std::uint64_t>>;
  const std::vector<std::uint64_t> none(side / 32 + 2);
  Sets rows(side, none);
  Sets columns(side, none);
  Sets diagonals(2 * side, none);
  for (std::size_t x = 0; x < side; ++x) {
    for (std::size_t y = 0; y < side; ++y) {
      std::uint64_t* row = rows[x].data();
      std::uint64_t* column = columns[y].data();
      std::uint64_t* diagonal = diagonals[side + x - y].data();
      std::size_t word = 0;
      while (~(row[word] | column[word] | diagonal[word]) == 0) ++word;
      const int bit = std::countr_one(row[word] | column[word] | diagonal[word]);
      for (std::uint64_t* set : {row, column, diagonal}) set[word] |= std::uint64_t{1} << bit;
      if (x + 1 == side) std::printf("%zu\n", 64 * word + bit);
    }
  }
}
