// GMP does not promise to survive an exception: the number that it was resizing may still point to
// a block that it has freed. So after a failure nothing is freed, and the stack unwinds safely.
#include "memory.hpp"

#include <gmp.h>

#include <atomic>
#include <cstdlib>
#include <new>

namespace boyi::app {
namespace {

std::atomic<bool> exhausted = false;

void* granted(void* block) {
  if (block != nullptr) return block;
  exhausted = true;
  throw std::bad_alloc();
}

}  // namespace

void make_gmp_throw() {
  mp_set_memory_functions(
      [](std::size_t size) { return granted(std::malloc(size)); },
      [](void* block, std::size_t, std::size_t size) { return granted(std::realloc(block, size)); },
      [](void* block, std::size_t) {
        if (!exhausted) std::free(block);
      });
}

}  // namespace boyi::app
