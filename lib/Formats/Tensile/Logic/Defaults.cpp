#include "Defaults.h"

#include "gemm/Support/Text.h"
#include "llvm/ADT/StringMap.h"

namespace gemm::tensile {

/// Each value as it prints, with its keys. Keys whose default differs between
/// the two projects are left out.
static constexpr std::pair<const char *, const char *> kDefaultValues[] = {
    {"0", "1LDSBuffer ActivationAlt AssertCEqualsD AtomicAddC ConvertAfterDS "
          "DebugStreamK DirectToLds DirectToLdsA DirectToLdsB DirectToVgprA "
          "DirectToVgprB DirectToVgprSparseMetadata DisableAtomicFail "
          "DisableKernelPieces DisableVgprOverlapping ExtraLatencyForLR "
          "ExtraMiLatencyLeft ForceDisableShadowInit Fp16AltImpl "
          "Fp16AltImplRound FractionalLoad GlobalSplitUAtomicAdd "
          "GlobalSplitUCoalesced GlobalSplitUWorkGroupMappingRoundRobin "
          "GroupLoadStore InterleaveAlpha LdcEqualsLdd "
          "LdsBlockSizePerPadMetadata LdsPadMetadata LoopDoWhile MIArchVgpr "
          "MinVgprNumber NoReject NonTemporalA NonTemporalB NonTemporalC "
          "NonTemporalD NonTemporalE NonTemporalMetadata NonTemporalWS "
          "NumElementsPerBatchStore PackBatchDims PackSummationDims "
          "PersistentKernel PersistentKernelAlongBatch "
          "PrefetchAcrossPersistent PrefetchAcrossPersistentMode "
          "PreloadKernelArguments ReplacementKernel SourceSwap "
          "StaggerUMapping StoreCInUnroll StoreCInUnrollExact "
          "StoreCInUnrollPostLoop StorePriorityOpt StoreRemapVectorWidth "
          "StoreSyncOpt StreamK StreamKAtomic StreamKXCCMapping "
          "SuppressNoLoadLoop ThreadSeparateGlobalReadA "
          "ThreadSeparateGlobalReadB UnrollIncIsDepthU "
          "UnrollLoopSwapGlobalReadOrder UnrollMemFence UseInstOffsetForGRO "
          "VgprForLocalReadPacking WaveSeparateGlobalReadA "
          "WaveSeparateGlobalReadB WaveSeparateGlobalReadMetadata "
          "WorkGroupReduction "},
    {"1", "ActivationFuncCall ActivationFused AggressivePerfMode "
          "AssertFree0ElementMultiple AssertFree1ElementMultiple "
          "AssertSummationElementMultiple DepthULdsDivisor ExpandPointerSwap "
          "GlobalRead2A GlobalRead2B GlobalReadCoalesceGroupA "
          "GlobalReadCoalesceGroupB GlobalReadCoalesceVectorA "
          "GlobalReadCoalesceVectorB GlobalReadPerMfma GlobalSplitU "
          "GlobalSplitUSummationAssignmentRoundRobin InnerUnroll "
          "LocalDotLayout LocalRead2A LocalRead2B LocalWrite2A LocalWrite2B "
          "LoopTail MacroTileShapeMin OptNoLoadLoop OptPreLoopVmcnt "
          "PackFreeDims PrefetchGlobalRead PrefetchLocalRead PreloadKernArgs "
          "ScheduleGlobalRead ScheduleLocalWrite StoreCInUnrollInterval "
          "Use64bShadowLimit WorkGroupMappingXCC "},
    {"-1", "AssertAIGreaterThanEqual AssertAILessThanEqual AssertMinApproxSize "
           "LocalWritePerMfma NonTemporal PerformanceSyncLocation "
           "PerformanceWaitCount PerformanceWaitLocation UseSgprForGRO "
           "VectorStore WorkGroupMappingXCCGroup "},
    {"{}", "AssertSizeEqual AssertSizeGreaterThan AssertSizeLessThan "
           "AssertSizeMultiple AssertStrideAEqual AssertStrideBEqual "
           "AssertStrideCEqual AssertStrideDEqual "},
    {"", "CustomKernelName MemoryModifierFormat"},
    {"Branch", "EdgeType"},
    {"Auto", "ForceStoreSC1"},
    {"FMA", "MACInstruction"},
    {"B", "WorkGroupMappingType"},
    {"2", "MagicDivAlg PackGranularity"},
    {"8", "WorkGroupMapping"},
    {"32", "StaggerU"},
    {"40", "MaxOccupancy"},
    {"64", "MacroTileShapeMax WavefrontSize"},
    {"256", "MaxVgprNumber StaggerUStride"}};

bool isDefault(std::string_view key, const Value &value) {
  static const llvm::StringMap<const char *> byKey = [] {
    llvm::StringMap<const char *> map;
    for (auto [text, keys] : kDefaultValues)
      for (std::string_view each : split(trim(keys), ' '))
        map[each] = text;
    return map;
  }();
  // For these two, 0 is a value like any other.
  if (key == "AssertAlphaValue" || key == "AssertBetaValue")
    return value == Value(false);
  const char *usual = byKey.lookup(key);
  // To Python, true is 1.
  const bool *flag = value.getIf<bool>();
  return usual && (flag ? Value(int(*flag)) : value).str() == usual;
}

} // namespace gemm::tensile
