// GMP's own parsing and printing of the numbers on standard input.
#include <gmp.h>

#include <cstdio>

int main() {
  mpz_t n;
  mpz_init(n);
  while (mpz_inp_str(n, stdin, 10) != 0) {
    mpz_out_str(stdout, 10, n);
    std::putchar('\n');
  }
  mpz_clear(n);
}
