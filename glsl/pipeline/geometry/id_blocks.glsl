// The rasteriser writes 32 bits a pixel. Culling hands out those numbers in blocks, and notes here each block's
// instance and first triangle.
layout(std430, binding = STORAGE_ID_BLOCKS) buffer GrottoIdBlocks { uvec2 id_blocks[]; };
