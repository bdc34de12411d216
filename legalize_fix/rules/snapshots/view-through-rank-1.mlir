func.func @main(%x: !torch.vtensor<[?,?,2,4],f32>) -> !torch.vtensor<[?,8],f32> {
  %rest = torch.constant.int -1
  %eight = torch.constant.int 8
  %sizes = torch.prim.ListConstruct %rest, %eight : (!torch.int, !torch.int) -> !torch.list<int>
  %y = torch.aten.view %x, %sizes : !torch.vtensor<[?,?,2,4],f32>, !torch.list<int> -> !torch.vtensor<[?,8],f32>
  return %y : !torch.vtensor<[?,8],f32>
}
// -----
func.func @main(%x: !torch.vtensor<[?,?,2,4],f32>) -> !torch.vtensor<[?,8],f32> {
  %int0_1 = torch.constant.int 0
  %size_1 = torch.aten.size.int %x, %int0_1 : !torch.vtensor<[?,?,2,4],f32>, !torch.int -> !torch.int
  %int1_1 = torch.constant.int 1
  %size_2 = torch.aten.size.int %x, %int1_1 : !torch.vtensor<[?,?,2,4],f32>, !torch.int -> !torch.int
  %mul_1 = torch.aten.mul.int %size_1, %size_2 : !torch.int, !torch.int -> !torch.int
  %int2_1 = torch.constant.int 2
  %mul_2 = torch.aten.mul.int %mul_1, %int2_1 : !torch.int, !torch.int -> !torch.int
  %int4_1 = torch.constant.int 4
  %mul_3 = torch.aten.mul.int %mul_2, %int4_1 : !torch.int, !torch.int -> !torch.int
  %list_1 = torch.prim.ListConstruct %mul_3 : (!torch.int) -> !torch.list<int>
  %view_1 = torch.aten.view %x, %list_1 : !torch.vtensor<[?,?,2,4],f32>, !torch.list<int> -> !torch.vtensor<[?],f32>
  %int8_1 = torch.constant.int 8
  %floordiv_1 = torch.aten.floordiv.int %mul_3, %int8_1 : !torch.int, !torch.int -> !torch.int
  %list_2 = torch.prim.ListConstruct %floordiv_1, %int8_1 : (!torch.int, !torch.int) -> !torch.list<int>
  %y = torch.aten.view %view_1, %list_2 : !torch.vtensor<[?],f32>, !torch.list<int> -> !torch.vtensor<[?,8],f32>
  return %y : !torch.vtensor<[?,8],f32>
}
