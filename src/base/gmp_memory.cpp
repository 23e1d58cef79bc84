// GMP does not promise to survive an exception. A product frees its target's block and records the
// new size before it asks for the new block. If that fails, the target's destructor later frees,
// under the size that was refused, a block that it does not own: the one that was freed last, or
// the static limb that stands in for a block in a fresh zero. Those frees are passed over, and all
// others go ahead, so that a process which lives on gets its memory back.
#include <algorithm>
#include <array>
#include <cstdlib>
#include <new>

#include "boyi/memory.hpp"
#include "boyi/number.hpp"

namespace boyi {
namespace {

/// Of this thread's use of GMP.
struct GmpHistory {
  const void* last_freed = nullptr;
  std::size_t refused_size = 0;
  const void* freed_before_refusal = nullptr;
};

thread_local GmpHistory gmp_history;

/// Each way of making a zero has a static limb of its own.
std::array<const void*, 3> static_limbs;

template <class... Source>
const void* static_limb_of(const Source&... source) {
  Number zero(source...);
  return zero.get_mpz_t()->_mp_alloc == 0 ? zero.get_mpz_t()->_mp_d : nullptr;
}

void* gmp_allocate(std::size_t size) {
  if (void* block = std::malloc(size)) return block;
  gmp_history.refused_size = size;
  gmp_history.freed_before_refusal = gmp_history.last_freed;
  throw std::bad_alloc();
}

/// A number that could not grow is as it was.
void* gmp_reallocate(void* block, std::size_t /*old_size*/, std::size_t size) {
  if (void* moved = std::realloc(block, size)) return moved;
  throw std::bad_alloc();
}

void gmp_free(void* block, std::size_t size) {
  GmpHistory& history = gmp_history;
  if (size == history.refused_size) {
    if (std::ranges::count(static_limbs, block) > 0) return;
    if (block == history.freed_before_refusal) {
      history.freed_before_refusal = nullptr;
      return;
    }
  }
  history.last_freed = block;
  std::free(block);
}

struct GmpAllocator {
  static GmpAllocator in_use() {
    GmpAllocator found;
    mp_get_memory_functions(&found.allocate, &found.reallocate, &found.free);
    return found;
  }
  void use() const { mp_set_memory_functions(allocate, reallocate, free); }
  bool operator==(const GmpAllocator&) const = default;

  // Null stands for GMP's own.
  void* (*allocate)(std::size_t) = nullptr;
  void* (*reallocate)(void*, std::size_t, std::size_t) = nullptr;
  void (*free)(void*, std::size_t) = nullptr;
};

}  // namespace

bool make_gmp_throw() {
  const GmpAllocator throwing = {gmp_allocate, gmp_reallocate, gmp_free};
  const GmpAllocator earlier = GmpAllocator::in_use();
  if (earlier == throwing) return true;
  GmpAllocator().use();
  if (earlier != GmpAllocator::in_use()) {
    earlier.use();
    return false;
  }
  static_limbs = {static_limb_of(), static_limb_of("0"), static_limb_of(0.0)};
  throwing.use();
  return true;
}

}  // namespace boyi
