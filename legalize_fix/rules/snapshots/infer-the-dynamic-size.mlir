func.func @main(%arg0: !torch.vtensor<[?,4,2],f32>) -> !torch.vtensor<[?,8],f32> {
  %int0 = torch.constant.int 0
  %int8 = torch.constant.int 8
  %n = torch.aten.size.int %arg0, %int0 : !torch.vtensor<[?,4,2],f32>, !torch.int -> !torch.int
  %sizes = torch.prim.ListConstruct %n, %int8 : (!torch.int, !torch.int) -> !torch.list<int>
  %0 = torch.aten.view %arg0, %sizes : !torch.vtensor<[?,4,2],f32>, !torch.list<int> -> !torch.vtensor<[?,8],f32>
  return %0 : !torch.vtensor<[?,8],f32>
}
// -----
func.func @main(%arg0: !torch.vtensor<[?,4,2],f32>) -> !torch.vtensor<[?,8],f32> {
  %int-1_1 = torch.constant.int -1
  %int8_1 = torch.constant.int 8
  %list_1 = torch.prim.ListConstruct %int-1_1, %int8_1 : (!torch.int, !torch.int) -> !torch.list<int>
  %0 = torch.aten.view %arg0, %list_1 : !torch.vtensor<[?,4,2],f32>, !torch.list<int> -> !torch.vtensor<[?,8],f32>
  return %0 : !torch.vtensor<[?,8],f32>
}
