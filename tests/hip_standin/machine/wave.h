// A wave's registers, how an instruction reads and writes them, and the table of instructions.
#pragma once
#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <cstdint>
#include <cstring>
#include <limits>
#include <map>
#include <string>
#include <utility>
#include <vector>

using u8 = uint8_t;
using u16 = uint16_t;
using u32 = uint32_t;
using u64 = uint64_t;
using i16 = int16_t;
using i32 = int32_t;
using i64 = int64_t;
using std::bit_cast, std::max, std::min, std::string;

// operands.py has the same codes, and packs these two structures.
enum { VCC = 106, NONE = 124, M0 = 125, EXEC = 126, SCC = 253, LITERAL = 255 };
enum { VGPR = 256, REGISTERS = 776 };

struct Operand {
  u64 literal;
  u16 code;
  u8 shift, bits, padded, extended, absolute, negated;
  Operand operator+(int n) const {
    return {literal >> 32 * (n & 1), u16(code == LITERAL ? code : code + n), 0, 32};
  }
};

struct Wave;
struct Instruction {
  void (*run)(Wave &, const Instruction &);
  Operand target, flags, sources[5];  // `flags` gets a bit for each lane, such as a carry
  i32 numbers[8];
  i32 clamp, size;  // of the steps that one machine instruction becomes, only the last has a size
  template <int N> std::array<i32, N> take() const {
    std::array<i32, N> first;
    std::copy_n(numbers, N, first.begin());
    return first;
  }
};

struct Launch {  // as in dispatch.py
  u8 *arena;
  u64 host_arena, module, entry;
  const Instruction **decoded, *(*decode)(u64 address);
  u32 grid[3], block[3], shared_size, private_size, mode, rsrc2;
  u32 lanes, vector_registers, is_cdna, broken_input, user_registers[16];
};

struct Fault { bool of_memory; string message; };

// Fields of the hardware register MODE
enum { ROUND_32 = 0, ROUND_16_64 = 2, DENORM_32 = 4, DENORM_16_64 = 6, FP16_OVFL = 23 };

inline void copy(u32 *to, const u32 *from) {  // faster than a call of memcpy
  using Eight [[gnu::vector_size(32), gnu::aligned(4)]] = u32;
#pragma GCC unroll 8
  for (int n = 0; n < 8; n++) ((Eight *)to)[n] = ((const Eight *)from)[n];
}

struct Wave {
  alignas(64) u32 vectors[REGISTERS - VGPR][64];
  u32 scalars[VGPR];
  const Launch *launch;
  u8 *shared, *own;
  u64 pc;
  u32 lanes, mode, indexed;
  enum { RUNNING, AT_BARRIER, ENDED } state;

  u32 *vector(int code) { return vectors[code - VGPR]; }
  u32 word(const Operand &x) { return x.code == LITERAL ? x.literal : scalars[x.code]; }
  u64 pair(const Operand &x) { return word(x) | u64(word(x + 1)) << 32; }
  u64 mask(const Operand &x) { return lanes == 64 ? pair(x) : word(x); }
  u64 exec() { return mask({0, EXEC}); }

  void set_mask(const Operand &x, u64 bits) {
    if (x.code != NONE) memcpy(scalars + x.code, &bits, lanes / 8);
  }

  // The operand's part of a register, for each lane
  void read(const Operand &x, u32 *__restrict out) {
    if (x.code >= VGPR) copy(out, vector(x.code));
    else std::fill_n(out, 64, word(x));
    int up = 32 - x.shift - x.bits, down = 32 - x.bits;
    if (down && x.extended) for (int l = 0; l < 64; l++) out[l] = i32(out[l] << up) >> down;
    else if (down) for (int l = 0; l < 64; l++) out[l] = out[l] << up >> down;
  }

  // Inactive lanes, and the rest of a register that is written in part, keep their bits.
  void write(const Operand &x, const u32 *__restrict values) {
    u32 part = ~0u >> (32 - x.bits) << x.shift, kept = x.padded ? 0 : ~part, shift = x.shift;
    if (x.code < VGPR) {
      if (x.code != NONE) scalars[x.code] = values[0] << shift & part | scalars[x.code] & kept;
      return;
    }
    u32 *to = vector(x.code);
    u64 on = exec();
    if (x.bits == 32 && std::popcount(on) == int(lanes)) return copy(to, values);
    for (u32 half = 0; half < lanes; half += 32, to += 32, values += 32, on >>= 32)
      for (u32 l = 0; l < 32; l++) {
        u32 chosen = -(u32(on) >> l & 1);
        to[l] = (values[l] << shift & part | to[l] & kept) & chosen | to[l] & ~chosen;
      }
  }
};

using Run = void (*)(Wave &, const Instruction &);
inline std::map<string, Run> table;

#define EACH_LANE for (u32 l = 0, lanes = w.lanes; l < lanes; l++)
#define INSTRUCTION(name)                                       \
  void run_##name(Wave &w, const Instruction &i);               \
  const bool registered_##name = (table[#name] = run_##name);   \
  void run_##name(Wave &w, const Instruction &i)
