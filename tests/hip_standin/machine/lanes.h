// Instructions that move values between the lanes of a wave. A row is 16 lanes.
#include "wave.h"

// Lane `l` takes the value of lane `source(l)`, or zero if that lane is off.
template <class F> void gather(Wave &w, const Operand &to, const Operand &from, u64 readable, F source) {
  u32 values[64], results[64];
  w.read(from, values);
  EACH_LANE {
    u32 lane = source(l) & (w.lanes - 1);
    results[l] = readable >> lane & 1 ? values[lane] : 0;
  }
  w.write(to, results);
}

INSTRUCTION(v_readlane_b32) { gather(w, i.target, i.sources[0], ~0ul, [&](u32) { return w.word(i.sources[1]); }); }
INSTRUCTION(v_readfirstlane_b32) { gather(w, i.target, i.sources[0], ~0ul, [&](u32) { return std::countr_zero(w.exec()); }); }
INSTRUCTION(v_writelane_b32) { w.vector(i.target.code)[w.word(i.sources[1]) % w.lanes] = w.word(i.sources[0]); }

INSTRUCTION(ds_bpermute_b32) {
  u32 addresses[64];
  w.read(i.sources[0], addresses);
  gather(w, i.target, i.sources[1], w.exec(), [&](u32 l) { return (addresses[l] + i.numbers[0]) / 4; });
}

inline u32 permute_quad(int control, u32 l) { return l & ~3 | control >> 2 * (l & 3) & 3; }

// The offset holds a permutation of four lanes, or three masks for a lane's number within 32.
INSTRUCTION(ds_swizzle_b32) {
  int control = i.numbers[0];
  if (control >= 0xC000) throw Fault{false, "unknown pattern of ds_swizzle_b32"};
  gather(w, i.target, i.sources[0], w.exec(), [&](u32 l) {
    return control >> 15 ? permute_quad(control, l) : l & 32 | (l & control | control >> 5) & 31 ^ control >> 10;
  });
}

// Each lane reads its own row, or the other of the pair, at the place that its selector gives.
INSTRUCTION(permute_rows) {
  auto [across, fetches_inactive, reads_zero] = i.take<3>();
  u64 selectors = w.word(i.sources[1]) | u64(w.word(i.sources[2])) << 32, on = w.exec();
  auto source = [&](u32 l) { return (l & ~15 ^ 16 * across) + (selectors >> 4 * (l & 15) & 15); };
  u64 readable = fetches_inactive ? ~0ul : on, written = 0;
  EACH_LANE written |= u64(reads_zero || readable >> source(l) & 1) << l;
  w.set_mask({0, EXEC}, on & written);
  gather(w, i.target, i.sources[0], readable, source);
  w.set_mask({0, EXEC}, on);
}

// In each pair of groups of so many lanes, the target's upper group trades with the source's lower.
INSTRUCTION(swap_rows) {
  u32 *first = w.vector(i.target.code), *second = w.vector(i.sources[0].code), width = i.numbers[0];
  EACH_LANE if (l & width) std::swap(first[l], second[l - width]);
}

// The lane that `l` reads, or a negative number for none
inline int data_parallel_source(int control, int l) {
  int row = l & ~15, place = l & 15, n = control & 15;
  if (control <= 0xFF) return permute_quad(control, l);
  switch (control & ~15) {
    case 0x100: return place + n < 16 ? l + n : -1;  // row_shl
    case 0x110: return place >= n ? l - n : -1;      // row_shr
    case 0x120: return row | (place - n) & 15;       // row_ror
    case 0x150: return row | n;                      // row_share
    case 0x160: return l ^ n;                        // row_xmask
  }
  switch (control) {
    case 0x138: return l - 1;          // wave_shr:1
    case 0x140: return l ^ 15;         // row_mirror
    case 0x141: return l ^ 7;          // row_half_mirror
    case 0x142: return row - 1;        // row_bcast:15
    case 0x143: return (l & ~31) - 1;  // row_bcast:31
  }
  throw Fault{false, "unknown DPP control " + std::to_string(control)};
}

// The first step of a DPP instruction. It fetches the operand, and turns off the lanes that are
// not to be written. A lane with no source reads zero if `bound_ctrl` is set, and is otherwise off.
INSTRUCTION(data_parallel) {
  auto [control, rows, banks, bound_ctrl, fetches_inactive] = i.take<5>();
  u32 *from = w.vector(i.sources[0].code), *to = w.vector(i.target.code);
  u64 on = w.exec(), written = 0;
  EACH_LANE {
    int lane = data_parallel_source(control, l);
    bool readable = lane >= 0 && (fetches_inactive || on >> lane & 1);
    to[l] = readable ? from[lane] : 0;
    written |= u64(rows >> l / 16 & banks >> l / 4 % 4 & (readable || bound_ctrl)) << l;
  }
  w.set_mask({0, EXEC}, on & written);
}

// What 16 lanes have read is rows of 16 elements, and each lane keeps a column.
INSTRUCTION(transpose) {
  u32 width = i.numbers[0], count = 64 / width, *low = w.vector(i.target.code), *high = low + 64;
  u64 read[64];
  EACH_LANE read[l] = low[l] | u64(high[l]) << 32;
  EACH_LANE {
    u64 column = 0;
    for (u32 row = 0, at = l & 15; row < count; row++, at += 16)
      column |= (read[(l & ~15) + at / count] >> at % count * width & ((1ul << width) - 1)) << row * width;
    low[l] = column, high[l] = column >> 32;
  }
}
