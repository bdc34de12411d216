func.func @main(%arg0: !torch.vtensor<[?],f32>) -> !torch.vtensor<[?],f32> {
  %int0 = torch.constant.int 0
  %0 = torch.aten.size.int %arg0, %int0 : !torch.vtensor<[?],f32>, !torch.int -> !torch.int
  %1 = torch.aten.ge.int %0, %int0 : !torch.int, !torch.int -> !torch.bool
  %2 = torch.aten.Int.bool %1 : !torch.bool -> !torch.int
  %str = torch.constant.str "Runtime assertion failed for expression u0 >= 0"
  torch.aten._assert_scalar %2, %str : !torch.int, !torch.str
  return %arg0 : !torch.vtensor<[?],f32>
}
// -----
func.func @main(%arg0: !torch.vtensor<[?],f32>) -> !torch.vtensor<[?],f32> {
  return %arg0 : !torch.vtensor<[?],f32>
}
