// Matrix and dot products. A sum is made in double and rounded once; real units keep fewer bits.
// The layouts are those of the chapters on matrix arithmetic in AMD's instruction set manuals.
#include "formats.h"

// The element with this number, in a lane's share of consecutive registers
inline double element(Wave &w, const Operand &x, int format, u32 lane, int number) {
  int width = FORMATS[format].bits(), at = x.code < VGPR && width >= 32 ? 0 : number * width;
  auto word = [&](int n) { return x.code >= VGPR ? w.vector(x.code + n)[lane] : w.word(x + n); };
  u64 code = word(at / 32) | (at % 32 + width > 32 ? u64(word(at / 32 + 1)) << 32 : 0);
  code = code >> at % 32 & ~0ul >> (64 - width);
  if (format == F32 || format == XF32) return bit_cast<float>(u32(format == F32 ? code : code >> 13 << 13));
  return width > 16 ? FORMATS[format].decode(code) : values_of(format)[code];
}

inline void put_element(Wave &w, int code, int format, u32 lane, int number, double value) {
  int width = FORMATS[format].bits();
  u64 bits = format == F64 ? bit_cast<u64>(value) : format == F32 ? bit_cast<u32>(float(value))
             : format >= I32 ? u64(i64(value)) : FORMATS[format].encode(value);  // integers wrap
  if (width == 32) return void(w.vector(code + number)[lane] = bits);
  for (int done = 0; done < width; done += 32) {
    int at = number * width + done;
    memcpy((u8 *)&w.vector(code + at / 32)[lane] + at % 32 / 8, (u8 *)&bits + done / 8, min(width, 32) / 8);
  }
}

// Element [block * size + row][term] of A, or of B's transpose. A lane holds a stretch of one row.
// If that takes eight registers, it holds a stretch of each half of the row.
using Factor = double[64][128 + 4];
inline void read_factor(Wave &w, const Operand &x, int format, int rows, int depth, Factor out) {
  int held = depth * rows / w.lanes, width = FORMATS[format].bits();
  int stretch = w.launch->is_cdna && held * width == 256 ? held / 2 : held;
  for (int n = 0; n < held; n++)
    for (u32 l = 0, term = n / stretch * depth / 2 + n % stretch; l < w.lanes; term += stretch)
      for (int row = 0; row < rows; row++) out[row][term] = element(w, x, format, l++, n);
}

// A lane holds part of a column of the result: on CDNA in stretches of four rows, on RDNA4 of eight.
template <class F> void accumulate(Wave &w, const Instruction &i, const Operand &addend, F product) {
  auto [a_format, b_format, format, size, depth, blocks] = i.take<6>();
  int held = blocks * size * size / w.lanes, groups = w.lanes / size;
  int stretch = !w.launch->is_cdna ? 8 : format == F64 ? 1 : 4;
  double totals[32][64];
  for (int n = 0; n < held; n++)
    for (u32 l = 0, row = n / stretch * groups * stretch + n % stretch; l < w.lanes; row += stretch)
      for (int column = row & -size, end = column + size; column < end; column++, l++)
        totals[n][l] = product(row, column) + element(w, addend, format, l, n);
  for (int n = 0; n < held; n++) EACH_LANE put_element(w, i.target.code, format, l, n, totals[n][l]);
}

INSTRUCTION(dense_product) {
  auto [a_format, b_format, format, size, depth, blocks] = i.take<6>();
  static Factor factors[2];
  for (int n = 0; n < 2; n++) {
    read_factor(w, i.sources[n], i.numbers[n], blocks * size, depth, factors[n]);
    if (i.sources[3 + n].code == NONE) continue;
    u32 scales[64];  // each lane gives the E8M0 scale of 32 terms
    w.read(i.sources[3 + n], scales);
    EACH_LANE for (int k = 0; k < 32; k++) factors[n][l % size][l / size * 32 + k] *= decode_e8m0(scales[l]);
  }
  accumulate(w, i, i.sources[2], [&, depth = depth](int row, int column) {
    double total = -0.0;
#pragma omp simd reduction(+ : total)
    for (int k = 0; k < depth; k++) total += factors[0][row][k] * factors[1][column][k];
    return total;
  });
}

// A holds two of each four terms. The third source has two bits for the place of each.
INSTRUCTION(sparse_product) {
  auto [a_format, b_format, format, size, depth, blocks, index_set] = i.take<7>();
  static Factor a, b;
  read_factor(w, i.sources[0], a_format, size, depth / 2, a);
  read_factor(w, i.sources[1], b_format, size, depth, b);
  int held = depth / 2 * size / w.lanes, first = index_set % (16 / held) * held;
  u32 *indices = w.vector(i.sources[2].code);
  accumulate(w, i, i.target, [&, size = size, depth = depth](int row, int column) {
    double total = -0.0;
    for (int k = 0; k < depth / 2; k++) {
      int place = indices[k / held * size + row] >> 2 * (first + k % held) & 3;
      total += a[row][k] * b[column][k / 2 * 4 + place];
    }
    return total;
  });
}

INSTRUCTION(dot_product) {
  auto [a_format, b_format, format, count] = i.take<4>();
  u32 addends[64];
  w.read(i.sources[2], addends);
  EACH_LANE {
    double total = FORMATS[format].decode(addends[l]);
    for (int n = 0; n < count; n++) total += element(w, i.sources[0], a_format, l, n) * element(w, i.sources[1], b_format, l, n);
    addends[l] = format >= I32 ? i64(total) : FORMATS[format].encode(total);
  }
  w.write(i.target, addends);
}
