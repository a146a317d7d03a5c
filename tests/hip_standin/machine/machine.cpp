// Runs a launch: a block at a time, and in it each wave alone up to its next barrier.
#include "floats.h"
#include "integers.h"
#include "lanes.h"
#include "matrix.h"
#include "memory.h"

constexpr u32 UNDEFINED = 0xBAD0BAD0;

// The first registers are described in LLVM's "User Guide for AMDGPU Backend".
static void start(Wave &w, const Launch &launch, const u32 ids[3], u32 number) {
  w.launch = &launch, w.pc = launch.entry, w.lanes = launch.lanes, w.mode = launch.mode;
  w.state = Wave::RUNNING, w.indexed = 0;
  std::fill_n(w.scalars, NONE, UNDEFINED);
  std::fill_n(w.vector(VGPR), 64 * launch.vector_registers, UNDEFINED);
  auto [width, height, depth] = launch.block;
  u32 first = number * w.lanes, x = first % width, y = first / width % height, z = first / width / height;
  EACH_LANE {
    w.vector(VGPR)[l] = z << 20 | y << 10 | x;
    if (++x == width && (x = 0, ++y == height)) y = 0, z++;
  }
  w.set_mask({0, EXEC}, ~0ul >> (64 - min(width * height * depth - first, w.lanes)));
  std::copy_n(launch.user_registers, 16, w.scalars);
  if (launch.is_cdna) {
    for (u32 axis = 0, code = launch.rsrc2 >> 1 & 31; axis < 3; axis++)
      if (launch.rsrc2 >> (7 + axis) & 1) w.scalars[code++] = ids[axis];
  } else {
    enum { TTMP7 = 115, TTMP8, TTMP9 };
    w.scalars[TTMP7] = ids[2] << 16 | ids[1], w.scalars[TTMP8] = number << 25, w.scalars[TTMP9] = ids[0];
  }
}

static void run_indexed(Wave &w, Instruction i) {
  Operand *operands[] = {i.sources, i.sources + 1, i.sources + 2, &i.target};
  for (int n = 0; n < 4; n++)
    if (w.indexed >> n & 1 && operands[n]->code >= VGPR) operands[n]->code += w.scalars[M0] & 0xFF;
  i.run(w, i);
}

static void run_to_barrier(Wave &w) {
  const Launch &launch = *w.launch;
  for (w.state = Wave::RUNNING; w.state == Wave::RUNNING;) {
    const Instruction *&decoded = launch.decoded[(w.pc - launch.module) / 4];
    if (!decoded && !(decoded = launch.decode(w.pc))) throw Fault{false, ""};
    const Instruction *i = decoded;
    do {
      w.pc += i->size;
      w.indexed ? run_indexed(w, *i) : i->run(w, *i);
    } while (!i++->size);
  }
}

extern "C" Run find(const char *name) { return table.count(name) ? table[name] : nullptr; }

// Gives 0, or 1 for what the stand-in lacks, or 2 for a fault of memory.
extern "C" int run(const Launch &launch, const char **message) try {
  static Wave waves[32];
  u32 count = (launch.block[0] * launch.block[1] * launch.block[2] - 1) / launch.lanes + 1, ids[3];
  u32 own_size = launch.lanes * launch.private_size;
  std::vector<u8> memory(launch.shared_size + count * own_size);
  for (ids[2] = 0; ids[2] < launch.grid[2]; ids[2]++)
    for (ids[1] = 0; ids[1] < launch.grid[1]; ids[1]++)
      for (ids[0] = 0; ids[0] < launch.grid[0]; ids[0]++) {
        std::fill(memory.begin(), memory.end(), 0xCD);
        for (u32 n = 0; n < count; n++) {
          start(waves[n], launch, ids, n);
          waves[n].shared = memory.data(), waves[n].own = memory.data() + launch.shared_size + n * own_size;
        }
        for (bool waiting = true; std::exchange(waiting, false);)
          for (u32 n = 0; n < count; n++)
            if (waves[n].state != Wave::ENDED) run_to_barrier(waves[n]), waiting = true;
      }
  return 0;
} catch (const Fault &fault) {
  static string kept;
  *message = (kept = fault.message).c_str();
  return 1 + fault.of_memory;
}
