func.func @main(%arg0: !torch.vtensor<[?,8],f32>) -> !torch.vtensor<[?,2],f32> {
  %n = torch.symbolic_int "s0" {min_val = 2, max_val = 64} : !torch.int
  torch.bind_symbolic_shape %arg0, [%n], affine_map<()[s0] -> (s0, 8)> : !torch.vtensor<[?,8],f32>
  %int0 = torch.constant.int 0
  %int4 = torch.constant.int 4
  %rest = torch.constant.int -1
  %rows = torch.aten.size.int %arg0, %int0 : !torch.vtensor<[?,8],f32>, !torch.int -> !torch.int
  %more = torch.aten.mul.int %rows, %int4 : !torch.int, !torch.int -> !torch.int
  %sizes = torch.prim.ListConstruct %more, %rest : (!torch.int, !torch.int) -> !torch.list<int>
  %0 = torch.aten.view %arg0, %sizes : !torch.vtensor<[?,8],f32>, !torch.list<int> -> !torch.vtensor<[?,2],f32>
  return %0 : !torch.vtensor<[?,2],f32>
}
// -----
func.func @main(%arg0: !torch.vtensor<[2,8],f32>) -> !torch.vtensor<[8,2],f32> {
  %rest = torch.constant.int -1
  %more = torch.constant.int 8
  %sizes = torch.prim.ListConstruct %more, %rest : (!torch.int, !torch.int) -> !torch.list<int>
  %0 = torch.aten.view %arg0, %sizes : !torch.vtensor<[2,8],f32>, !torch.list<int> -> !torch.vtensor<[8,2],f32>
  return %0 : !torch.vtensor<[8,2],f32>
}
