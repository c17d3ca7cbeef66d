// Lets a software renderer skip the pixels that need no work: each of its threads takes a column of pixels and
// loops over those that it chose. On a GPU a column is one pixel. Such a pass has "columns": true in its manifest,
// and COLUMN_GROUPS in place of a local size.
#include "screen.glsl"

const int COLUMN_HEIGHT = SOFTWARE != 0 ? int(software_column_height) : 1;

#if SOFTWARE
#define COLUMN_GROUPS layout(local_size_x = 64) in
// Each core gets an equal run of groups, so rows are dealt alternately, or one would get all the sky.
#define dealt_row() (2u * gl_WorkGroupID.y - (2u * gl_WorkGroupID.y < gl_NumWorkGroups.y ? 0u : (gl_NumWorkGroups.y - 1u) | 1u))
#define column_foot() ivec2(gl_GlobalInvocationID.x, dealt_row() * COLUMN_HEIGHT)
#else
#define COLUMN_GROUPS layout(local_size_x = 8, local_size_y = 8) in
#define column_foot() ivec2(gl_GlobalInvocationID.xy)
#endif

// The pixels of a column that are still to be done.
struct Column {
  ivec2 foot;
  uint rows;
};

// The part of a column that lies in a picture of this size.
Column column_within(ivec2 foot, ivec2 size) {
  return Column(foot, foot.x < size.x ? (1u << clamp(size.y - foot.y, 0, COLUMN_HEIGHT)) - 1u : 0u);
}
Column column_on_screen(ivec2 foot) { return column_within(foot, ivec2(frame.size)); }
Column other_pixels(Column whole, Column part) { return Column(whole.foot, whole.rows & ~part.rows); }
ivec2 first_pixel(Column column) { return column.foot + ivec2(0, COLUMN_HEIGHT > 1 ? lowest_bit(column.rows) : 0); }
// Drops the first pixel, and says whether there is another.
bool next_pixel(inout Column column) {
  column.rows &= column.rows - 1u;
  return COLUMN_HEIGHT > 1 && column.rows != 0u;
}

#define FOR_PIXELS(column, pixel, statement) { \
  Column left_ = column; \
  if (left_.rows != 0u) do { ivec2 pixel = first_pixel(left_); statement; } while (next_pixel(left_)); }

#define KEEP_PIXELS(column, pixel, condition) { \
  uint kept_ = 0u; \
  int row_ = 0; \
  if (column.rows != 0u) do { ivec2 pixel = column.foot + ivec2(0, row_); kept_ |= uint(condition) << row_; } while (++row_ < COLUMN_HEIGHT); \
  column.rows &= kept_; }

// Runs `work` for the pixels of this thread's column that meet a condition, and `otherwise` for the rest.
#define SPLIT_PIXELS(size, pixel, condition, work, otherwise) { \
  Column whole_ = column_within(column_foot(), size), chosen_ = whole_; \
  KEEP_PIXELS(chosen_, pixel, condition) \
  FOR_PIXELS(other_pixels(whole_, chosen_), pixel, otherwise) \
  FOR_PIXELS(chosen_, pixel, work) }
#define FOR_PIXELS_WHERE(pixel, condition, work) SPLIT_PIXELS(ivec2(frame.size), pixel, condition, work, {})
