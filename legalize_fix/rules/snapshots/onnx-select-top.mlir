func.func @main(%arg0: !torch.vtensor<[2,300],si64>) -> (!torch.vtensor<[2,2],si64>, !torch.vtensor<[2,2],si64>) attributes {torch.onnx_meta.opset_version = 21 : si64} {
  %0 = torch.operator "onnx.Constant"() {torch.onnx.value = dense<2> : tensor<1xsi64>} : () -> !torch.vtensor<[1],si64>
  %1:2 = torch.operator "onnx.TopK"(%arg0, %0) {torch.onnx.largest = 0 : si64} : (!torch.vtensor<[2,300],si64>, !torch.vtensor<[1],si64>) -> (!torch.vtensor<[2,2],si64>, !torch.vtensor<[2,2],si64>)
  return %1#0, %1#1 : !torch.vtensor<[2,2],si64>, !torch.vtensor<[2,2],si64>
}
// -----
func.func @main(%arg0: !torch.vtensor<[2,300],si64>) -> (!torch.vtensor<[2,2],si64>, !torch.vtensor<[2,2],si64>) attributes {torch.onnx_meta.opset_version = 21 : si64} {
  %ne_1 = torch.aten.ne.Tensor %arg0, %arg0 : !torch.vtensor<[2,300],si64>, !torch.vtensor<[2,300],si64> -> !torch.vtensor<[2,300],i1>
  %cst_1 = torch.vtensor.literal(dense<false> : tensor<i1>) : !torch.vtensor<[],i1>
  %logical_xor_1 = torch.aten.logical_xor %ne_1, %cst_1 : !torch.vtensor<[2,300],i1>, !torch.vtensor<[],i1> -> !torch.vtensor<[2,300],i1>
  %int0_1 = torch.constant.int 0
  %int300_1 = torch.constant.int 300
  %int1_1 = torch.constant.int 1
  %int4_1 = torch.constant.int 4
  %none_1 = torch.constant.none
  %arange_1 = torch.aten.arange.start_step %int0_1, %int300_1, %int1_1, %int4_1, %none_1, %none_1, %none_1 : !torch.int, !torch.int, !torch.int, !torch.int, !torch.none, !torch.none, !torch.none -> !torch.vtensor<[300],si64>
  %cst_2 = torch.vtensor.literal(dense<300> : tensor<si64>) : !torch.vtensor<[],si64>
  %add_1 = torch.aten.add.Tensor %arange_1, %cst_2, %int1_1 : !torch.vtensor<[300],si64>, !torch.vtensor<[],si64>, !torch.int -> !torch.vtensor<[300],si64>
  %where_1 = torch.aten.where.self %logical_xor_1, %add_1, %arange_1 : !torch.vtensor<[2,300],i1>, !torch.vtensor<[300],si64>, !torch.vtensor<[300],si64> -> !torch.vtensor<[2,300],si64>
  %cst_3 = torch.vtensor.literal(dense<0> : tensor<si64>) : !torch.vtensor<[],si64>
  %ge_1 = torch.aten.ge.Tensor %where_1, %cst_3 : !torch.vtensor<[2,300],si64>, !torch.vtensor<[],si64> -> !torch.vtensor<[2,300],i1>
  %cst_4 = torch.vtensor.literal(dense<9223372036854775807> : tensor<si64>) : !torch.vtensor<[],si64>
  %where_2 = torch.aten.where.self %ge_1, %arg0, %cst_4 : !torch.vtensor<[2,300],i1>, !torch.vtensor<[2,300],si64>, !torch.vtensor<[],si64> -> !torch.vtensor<[2,300],si64>
  %list_1 = torch.prim.ListConstruct %int1_1 : (!torch.int) -> !torch.list<int>
  %true_1 = torch.constant.bool true
  %amin_1 = torch.aten.amin %where_2, %list_1, %true_1 : !torch.vtensor<[2,300],si64>, !torch.list<int>, !torch.bool -> !torch.vtensor<[2,1],si64>
  %eq_1 = torch.aten.eq.Tensor %arg0, %amin_1 : !torch.vtensor<[2,300],si64>, !torch.vtensor<[2,1],si64> -> !torch.vtensor<[2,300],i1>
  %logical_and_1 = torch.aten.logical_and %ge_1, %eq_1 : !torch.vtensor<[2,300],i1>, !torch.vtensor<[2,300],i1> -> !torch.vtensor<[2,300],i1>
  %cst_5 = torch.vtensor.literal(dense<600> : tensor<si64>) : !torch.vtensor<[],si64>
  %where_3 = torch.aten.where.self %logical_and_1, %where_1, %cst_5 : !torch.vtensor<[2,300],i1>, !torch.vtensor<[2,300],si64>, !torch.vtensor<[],si64> -> !torch.vtensor<[2,300],si64>
  %amin_2 = torch.aten.amin %where_3, %list_1, %true_1 : !torch.vtensor<[2,300],si64>, !torch.list<int>, !torch.bool -> !torch.vtensor<[2,1],si64>
  %ne_2 = torch.aten.ne.Tensor %where_1, %amin_2 : !torch.vtensor<[2,300],si64>, !torch.vtensor<[2,1],si64> -> !torch.vtensor<[2,300],i1>
  %logical_and_2 = torch.aten.logical_and %ge_1, %ne_2 : !torch.vtensor<[2,300],i1>, !torch.vtensor<[2,300],i1> -> !torch.vtensor<[2,300],i1>
  %where_4 = torch.aten.where.self %logical_and_2, %arg0, %cst_4 : !torch.vtensor<[2,300],i1>, !torch.vtensor<[2,300],si64>, !torch.vtensor<[],si64> -> !torch.vtensor<[2,300],si64>
  %amin_3 = torch.aten.amin %where_4, %list_1, %true_1 : !torch.vtensor<[2,300],si64>, !torch.list<int>, !torch.bool -> !torch.vtensor<[2,1],si64>
  %eq_2 = torch.aten.eq.Tensor %arg0, %amin_3 : !torch.vtensor<[2,300],si64>, !torch.vtensor<[2,1],si64> -> !torch.vtensor<[2,300],i1>
  %logical_and_3 = torch.aten.logical_and %logical_and_2, %eq_2 : !torch.vtensor<[2,300],i1>, !torch.vtensor<[2,300],i1> -> !torch.vtensor<[2,300],i1>
  %where_5 = torch.aten.where.self %logical_and_3, %where_1, %cst_5 : !torch.vtensor<[2,300],i1>, !torch.vtensor<[2,300],si64>, !torch.vtensor<[],si64> -> !torch.vtensor<[2,300],si64>
  %amin_4 = torch.aten.amin %where_5, %list_1, %true_1 : !torch.vtensor<[2,300],si64>, !torch.list<int>, !torch.bool -> !torch.vtensor<[2,1],si64>
  %list_2 = torch.prim.ListConstruct %amin_2, %amin_4 : (!torch.vtensor<[2,1],si64>, !torch.vtensor<[2,1],si64>) -> !torch.list<vtensor>
  %cat_1 = torch.aten.cat %list_2, %int1_1 : !torch.list<vtensor>, !torch.int -> !torch.vtensor<[2,2],si64>
  %lt_1 = torch.aten.lt.Tensor %cat_1, %cst_2 : !torch.vtensor<[2,2],si64>, !torch.vtensor<[],si64> -> !torch.vtensor<[2,2],i1>
  %sub_1 = torch.aten.sub.Tensor %cat_1, %cst_2, %int1_1 : !torch.vtensor<[2,2],si64>, !torch.vtensor<[],si64>, !torch.int -> !torch.vtensor<[2,2],si64>
  %where_6 = torch.aten.where.self %lt_1, %cat_1, %sub_1 : !torch.vtensor<[2,2],i1>, !torch.vtensor<[2,2],si64>, !torch.vtensor<[2,2],si64> -> !torch.vtensor<[2,2],si64>
  %false_1 = torch.constant.bool false
  %1 = torch.aten.gather %arg0, %int1_1, %where_6, %false_1 : !torch.vtensor<[2,300],si64>, !torch.int, !torch.vtensor<[2,2],si64>, !torch.bool -> !torch.vtensor<[2,2],si64>
  return %1#0, %where_6 : !torch.vtensor<[2,2],si64>, !torch.vtensor<[2,2],si64>
}
