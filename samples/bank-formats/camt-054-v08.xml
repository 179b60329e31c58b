<?xml version="1.0" encoding="UTF-8"?>
<Document xmlns="urn:iso:std:iso:20022:tech:xsd:camt.054.001.08">
 <BkToCstmrDbtCdtNtfctn>
  <GrpHdr>
   <MsgId>JUNE-54</MsgId>
   <CreDtTm>2025-07-01T06:00:00</CreDtTm>
  </GrpHdr>
  <Ntfctn>
   <Id>2025-06</Id>
   <CreDtTm>2025-07-01T06:00:00</CreDtTm>
   <Acct>
    <Id>
     <IBAN>NO9386011117947</IBAN>
    </Id>
    <Ccy>NOK</Ccy>
   </Acct>
   <Ntry>
    <Amt Ccy="NOK">400.00</Amt>
    <CdtDbtInd>CRDT</CdtDbtInd>
    <Sts>
     <Cd>BOOK</Cd>
    </Sts>
    <BookgDt>
     <Dt>2025-06-13</Dt>
    </BookgDt>
    <AcctSvcrRef>B-13</AcctSvcrRef>
    <BkTxCd/>
    <NtryDtls>
     <TxDtls>
      <Refs>
       <AcctSvcrRef>B-13-1</AcctSvcrRef>
      </Refs>
      <Amt Ccy="NOK">200.00</Amt>
      <CdtDbtInd>CRDT</CdtDbtInd>
      <RltdPties>
       <Dbtr>
        <Pty>
         <Nm>Sæther Bjørn</Nm>
        </Pty>
       </Dbtr>
      </RltdPties>
      <RmtInf>
       <Ustrd>Gave</Ustrd>
      </RmtInf>
     </TxDtls>
     <TxDtls>
      <Refs>
       <AcctSvcrRef>B-13-2</AcctSvcrRef>
      </Refs>
      <Amt Ccy="NOK">200.00</Amt>
      <CdtDbtInd>CRDT</CdtDbtInd>
      <RltdPties>
       <Dbtr>
        <Pty>
         <Nm>Sæther Bjørn</Nm>
        </Pty>
       </Dbtr>
      </RltdPties>
      <RmtInf>
       <Ustrd>Gave</Ustrd>
      </RmtInf>
     </TxDtls>
    </NtryDtls>
   </Ntry>
  </Ntfctn>
 </BkToCstmrDbtCdtNtfctn>
</Document>
