// For draws that touch only depth or stencil.
void main() {}
