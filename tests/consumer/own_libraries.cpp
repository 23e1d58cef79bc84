// The consumer's own use of fmt and GMP, linked beside boyi's.
#include <fmt/format.h>
#include <gmp.h>

std::string gmp_banner() { return fmt::format("GMP {}", gmp_version); }
