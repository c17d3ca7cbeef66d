layout(std430, binding = STORAGE_TOTALS) buffer GrottoTotals { Totals totals; };
layout(std430, binding = STORAGE_PIECES) readonly buffer GrottoPieces { Piece pieces[]; };
layout(std430, binding = STORAGE_INSTANCES) writeonly buffer GrottoInstances { PackedInstance emitted_instances[]; };
