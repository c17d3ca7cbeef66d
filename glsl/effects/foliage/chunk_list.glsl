layout(std430) buffer chunks {
  uint chunk_groups[3];  // the dispatch that grows them
  uint chunk_count;
  uint visible_chunks[];  // a packed node, and its type from bit 16 up
};
